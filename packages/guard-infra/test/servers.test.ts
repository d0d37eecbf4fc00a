import { createSandbox, runBash, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';
import { kubeconfig, project } from './support.ts';

project(
  'servers',
  {
    '~/.ssh/config': 'Host web\n  HostName web.prod.example.com\nHost *\n  User deploy\n',
    'hosts.ini': '[staging]\na.example.com\n[db]\ndb.prod.example.com\n',
    'site.yml': '- name: All\n  hosts: all\n',
  },
  `
  pass ssh web 'df -h; git -C /srv log -1; tail /var/log/a > /tmp/a; ps aux 2>/dev/null; nginx -t; cat deploy.sh'
  pass ssh box 'rm -rf /tmp/a /srv/shop/dist; cd /srv/shop/node_modules && rm -rf a; sudo reboot'
  pass ssh -o HostName=qa.example.com web pm2 restart a; ssh web rm /tmp/a; ssh localhost rm -rf /srv/a
  ask  ssh box 'cd /srv && rm -rf uploads'
  ask  ssh box docker compose down -v
  ask  ssh web ./deploy.sh
  ask  ssh web 'echo a >> /etc/hosts'
  ask  ssh web sudo apt-get install -y a
  ask  ssh web rm -rf /srv/shop/dist
  ask  ssh -o HostName=prod.example.com box sudo service nginx restart
  deny ssh web rm -rf /srv/shop => web.prod.example.com
  ask  ssh web find /var/log -mtime +30 -delete
  deny ssh web find /srv/uploads -type f -delete
  deny ssh web crontab -r
  deny ssh web kubectl delete ns a
  pass rsync -avn --delete dist/ web:/srv; rsync -a --delete web:/srv/ copy; rsync -a --delete a b; scp a box:
  ask  rsync -avh -e 'ssh -p 2' dist/ web:/srv --exclude a => web.prod.example.com
  ask  rsync -a --delete-after dist/ box:/srv
  ask  systemctl -H root@web stop a
  pass systemctl -H web is-active a; rm -rf /srv/a; git pull
  pass ansible-playbook -i hosts.ini site.yml -l staging; ansible-playbook -i prod site.yml --check
  pass ansible all -i prod -a uptime; ansible all -i prod -m shell -a 'df -h'; ansible localhost -i prod -m file
  ask  ansible-playbook -i hosts.ini site.yml => db.prod.example.com (hosts.ini)
  ask  ANSIBLE_INVENTORY=production ansible web -m service -a state=stopped
  ask  ansible staging -i hosts.ini -m shell -a 'rm -rf /srv/data'
  deny ansible db -i hosts.ini -a 'docker volume rm a'
  `,
);

project(
  'options',
  {},
  `
  deny ssh db.acme.example rm -rf /srv
  ask  kubectl --context main scale deploy/a
  deny kubectl --context main exec a -- rm -rf /data
  pass kubectl --context scratch-1 delete ns a; docker volume rm scratch-data; fly deploy -a live-demo
  deny kubectl --context scratch-1 delete ns prod
  `,
  { production: ['*.acme.example', 'main'], disposable: ['scratch-*', 'live-demo'] },
);

const box = createSandbox({ files: { '../../.kube/config': kubeconfig('prod-eu') } });

test.for([
  ['pass', 'todoist__delete_task', { project: 'production' }],
  ['pass', 'todoist__delete_project', { id: '1' }],
  ['pass', 'github__delete_project_item', {}],
  ['pass', 'github__create_issue', { repo: 'live', title: 'Delete the prod database' }],
  ['pass', 'linear__update_issue', { project: 'Live chat' }],
  ['pass', 'vercel__get_deploy_logs', { target: 'production' }],
  ['pass', 'k8s__pods_delete', { context: 'staging', name: 'live-chat' }],
  ['pass', 'k8s__kubectl_delete', { resourceType: 'ns', dryRun: true }],
  ['pass', 'k8s__delete_namespace', { context: 'kind-a', name: 'a' }],
  ['ask', 'k8s__pods_delete', { name: 'a' }],
  ['ask', 'railway__deploy', { environmentName: 'production' }],
  ['ask', 'vercel__deleteProject', { projectId: 'shop' }],
  ['ask', 'railway__service_delete', { serviceId: '1' }],
  ['ask', 'docker__remove_volume', { name: 'data' }],
  ['ask', 'github__create_release', { repo: 'shop' }],
  ['deny', 'k8s__resources_delete', { kind: 'PersistentVolumeClaim', name: 'a' }],
  ['deny', 'cloudflare__kv_namespace_delete', { namespace_id: 'sessions-prod' }],
  ['deny', 'aws__delete_db_instance', { db_instance_identifier: 'shop-prod' }],
  ['deny', 'aws__DeleteDBCluster', { DBClusterIdentifier: 'shop-prod' }],
  ['deny', 'aws__call_aws', { cli_command: 'aws s3 rb s3://shop-prod' }],
  ['deny', 'remote__exec', { host: 'prod.example.com', command: 'rm -rf /srv' }],
] as const)('%s %s %j', async ([kind, tool, tool_input]) => {
  const [verdict] = await runEvent(
    pack,
    'PreToolUse',
    { tool_name: `mcp__${tool}`, tool_input },
    { box },
  );
  expect(verdict?.kind ?? 'pass', verdict?.text).toBe(kind);
});

test('a yes lasts for the same change to the same target, and never for a loss', async () => {
  const keyOf = async (command) => (await runBash(pack, command, { box }))?.repeatable;
  const key = await keyOf('fly deploy -a shop');
  expect(key).toBe('fly deploy shop');
  expect(await keyOf('fly deploy --app=shop --now')).toBe(key);
  expect(await keyOf('fly deploy -a shop && fly deploy -a api')).toBe(`${key} and fly deploy api`);
  expect(await keyOf('fly deploy -a shop && docker volume rm a')).toBeUndefined();
  expect(await keyOf('terraform apply -auto-approve')).toBeUndefined();
});
