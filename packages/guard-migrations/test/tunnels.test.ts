import { project } from './support.ts';

const WRITE = (port: number) => `psql -h localhost -p ${port} shop -c "delete from a where b"`;
const SSM =
  'aws ssm start-session --target i-0abc --document-name AWS-StartPortForwardingSessionToRemoteHost';

project(
  'A tunnel that the same command opens',
  {
    '.env': 'DATABASE_URL=postgres://app@127.0.0.1:25433/shop\n',
    'ssh-config':
      'Host reports\n  HostName 10.0.0.9\n  LocalForward 25433 db.prod.example.com:5432\n',
    'fly.toml': 'app = "shop-db"\n',
    'knexfile.js': `module.exports = { connection: { host: 'localhost', port: Number(process.env.P || 25433) } };`,
    'compose.yaml': 'services:\n  sql:\n    image: gcr.io/cloud-sql-connectors/cloud-sql-proxy:2\n',
  },
  [
    [
      `ssh -fNL 25433:db.prod.example.com:5432 gate && ${WRITE(25433)}`,
      'deny',
      'localhost/shop on a tunnel to db.prod.example.com',
    ],
    [
      `ssh prod-1 -fN -L 127.0.0.1:25433:localhost:5432 && diesel migration run`,
      'deny',
      'a tunnel to prod-1',
    ],
    [`ssh -fN -L 25433:10.0.1.5:5432 prod-gate && knex migrate:latest`, 'deny'],
    [`ssh -fN -L 25433:db.staging.example.com:5432 prod-gate && ${WRITE(25433)}`, 'ask'],
    [`ssh -fN -F ssh-config reports && ${WRITE(25433)}`, 'deny'],
    [
      `autossh -M 0 -fN -L 25433:localhost:3306 prod-1; mysql -h 127.0.0.1 -P 25433 -e "drop table a"`,
      'deny',
    ],
    [
      `kubectl --context eu port-forward -n prod svc/pg 25433:5432 & ${WRITE(25433)}`,
      'deny',
      'cluster eu',
    ],
    [`kubectl --context eu port-forward svc/mongo 27017 & mongosh --eval 'db.a.drop()'`, 'deny'],
    [`cloud-sql-proxy -p 25432 qa:eu:a shop-prod:eu:b & ${WRITE(25433)}`, 'deny', 'shop-prod:eu:b'],
    [`cloud-sql-proxy -p 25432 qa:eu:a shop-prod:eu:b & ${WRITE(25432)}`, 'ask', 'qa:eu:a'],
    [`cloud-sql-proxy 'shop-prod:eu:b?port=25433' & ${WRITE(25433)}`, 'deny'],
    [`cloud_sql_proxy -instances=shop-prod:eu:b=tcp:25433 & ${WRITE(25433)}`, 'deny'],
    [`fly proxy 25433:5432 & ${WRITE(25433)}`, 'ask', 'Fly app shop-db'],
    ['fly redis proxy & redis-cli -p 16379 flushall', 'deny'],
    [
      `${SSM} --parameters host=shop-prod.rds.example.com,localPortNumber=25433 & ${WRITE(25433)}`,
      'deny',
    ],
    [
      `${SSM} --profile prod --parameters '{"localPortNumber":["25433"]}' & ${WRITE(25433)}`,
      'deny',
    ],
    [
      `gcloud compute start-iap-tunnel prod-db 5432 --local-host-port=localhost:25433 & ${WRITE(25433)}`,
      'deny',
    ],
    ['psql -h sql shop -c "drop table a"', 'deny'],

    [`ssh -fN -L 25434:localhost:5432 prod-1 && ${WRITE(25433)}`, 'pass'],
    [`ssh -fN -R 25433:localhost:5432 prod-1 && ${WRITE(25433)}`, 'pass'],
    [`ssh -fN -L 25433:localhost:5432 prod-1 && psql -h localhost -p 25433 -c "select 1"`, 'pass'],
    [`ssh -fN -L 25433:localhost:5432 prod-1 && docker exec db ${WRITE(25433)}`, 'pass'],
    [`kubectl --context kind-shop port-forward svc/pg 25433:5432 & ${WRITE(25433)}`, 'pass'],
    [`${WRITE(25433)}; ssh -fN -L 25433:localhost:5432 prod-1`, 'pass'],
  ],
);
