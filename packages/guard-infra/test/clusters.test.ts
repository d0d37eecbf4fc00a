import { createHash } from 'node:crypto';
import { kubeconfig, project, SECRET } from './support.ts';

project(
  'Kubernetes',
  {
    '~/.kube/config': kubeconfig('staging'),
    'prod.yaml': kubeconfig('prod-eu'),
    'k8s/app.yaml': 'kind: Deployment\nspec:\n  ref:\n    kind: Secret\n',
    'k8s/data/all.yaml':
      'kind: Service\r\n---\r\nkind: PersistentVolumeClaim\r\nmetadata:\r\n  name: orders\r\n',
    'k8s/live.txt': 'kind: Deployment\nmetadata:\n  namespace: production\n',
    'overlay/kustomization.yaml': 'namespace: prod\nresources: [../base]',
    'base/kustomization.yaml': 'resources: [../k8s/data/all.yaml]',
  },
  `
  deny KUBECONFIG=missing:prod.yaml kubectl delete ns shop => deletes namespace shop in prod-eu (current-context in prod.yaml)
  deny kubectl --context admin@main delete secret a => admin@main (--context), cluster shop-prod
  deny kubectl --context=shared delete deploy,pvc --all
  deny kubectl delete namespace production
  deny kubectl --insecure-flag x delete crd a -n prod
  deny aws eks update-kubeconfig --name shop-prod && kubectl delete pv a
  ask  kubectl delete ns pre-prod --dry-run=none
  ask  kubectl delete deploy/a secrets/b
  ask  kubectl get ns -o name | xargs kubectl delete ns
  pass kubectl delete pod live-chat secret; kubectl delete -f k8s; kubectl delete ns a --dry-run=client
  pass kubectl --context kind-a delete ns production; kubectl --context default delete pvc a
  pass kind create cluster && kubectl delete ns a; minikube delete; k3d cluster delete a
  ask  kubectl delete -R -f k8s => PersistentVolumeClaim orders
  ask  cat k8s/data/all.yaml | kubectl delete -f -
  ask  kubectl delete -f https://example.invalid/all.yaml
  deny kubectl delete -k overlay
  ask  kubectl apply -f k8s/live.txt => namespace production
  ask  kubectl -n prod create secret generic a --from-literal=k=${SECRET}
  ask  kubectl --context prod-eu drain node-1
  ask  kubectl --context prod-eu set image deploy/a a=b:1
  pass kubectl -n prod exec a -- cat /etc/hosts; kubectl -n prod cp a:/log log; kubectl -n prod diff -f k8s
  deny kubectl -n prod exec db-0 -- rm -rf /var/lib/postgresql
  pass helm -n prod template a .; helm -n prod uninstall a --dry-run; helm -n prod history a
  ask  helm del shop
  deny HELM_NAMESPACE=prod helm un shop
  ask  helm install shop . --kube-context prod-eu --dry-run=none => prod-eu (--kube-context)
  `,
);

const context = (name, Host) => ({
  [`~/.docker/contexts/meta/${createHash('sha256').update(name).digest('hex')}/meta.json`]:
    JSON.stringify({ Endpoints: { docker: { Host } } }),
});

project(
  'containers and disks',
  {
    'compose.yaml':
      'services:\n  web:\n    volumes: [shared:/a]\nvolumes:\n  shared:\n    external: true\n',
    'data.yaml': 'services:\n  db:\n    volumes: [orders:/a]\nvolumes:\n  orders:\n',
    '~/.ssh/config': 'Host web\n  HostName web.prod.example.com\n',
    ...context('edge', 'ssh://deploy@web'),
    ...context('mine', 'unix:///run/docker.sock'),
  },
  `
  pass docker compose down -v; docker compose -f data.yaml rm -fv; docker compose -f data.yaml --dry-run down -v
  ask  docker-compose -f data.yaml down -t 5 -v => volume orders on this machine
  ask  COMPOSE_FILE=data.yaml docker compose down -v
  pass docker system prune -af; docker volume prune -f; docker rm -f web; docker volume rm ${'ab'.repeat(32)}
  ask  docker system prune --volumes
  ask  docker volume prune -af
  ask  docker volume rm shop_prod_data
  ask  docker volume rm $(docker volume ls -q)
  ask  docker rm -f $(docker ps -aq) => every container
  ask  docker container ls -aq | xargs -r docker container rm
  pass docker rm $(docker ps -aq --filter name=a); docker rm $(docker ps -aqf status=exited)
  pass docker ps -a | grep shop | awk '{print $1}' | xargs docker rm; docker rm $(docker compose ps -q)
  pass docker exec shop-prod rm -rf /data; docker -c mine restart a
  deny docker -c edge volume rm a => web.prod.example.com
  ask  docker context use edge && docker compose up -d
  ask  DOCKER_HOST=ssh://u:${SECRET}@prod.example.com docker system prune
  pass DOCKER_CONTEXT=edge docker ps; docker -H ssh://box restart a
  ask  podman volume prune
  ask  podman system reset
  deny CONTAINER_HOST=ssh://root@prod.example.com/run/podman.sock podman rm -a
  ask  zfs destroy tank/a@old => tank/a@old
  ask  zpool destroy tank
  pass lvremove --test vg/a; zfs destroy -nv tank; crontab -l; (crontab -l; echo a) | crontab -
  ask  echo a | crontab -
  ask  crontab -r
  `,
);

project(
  'Names that are not written out',
  { '~/.kube/config': kubeconfig('staging') },
  `
  ask  kubectl get ns -o name | xargs kubectl delete
  ask  kubectl delete $(kubectl -n shop get pvc,pods -o name)
  ask  kubectl delete $(./stale-resources)
  pass kubectl get pods -o name | xargs kubectl delete; kubectl delete pod/$(hostname)
  deny kubectl -n prod debug db-0 --image=busybox -- rm -rf /var/lib/postgresql
  `,
);
