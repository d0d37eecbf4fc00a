import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { createSandbox, runBash } from '@hooks/kit';
import { expect, onTestFinished, test } from 'vitest';
import pack from '../../../../packages/guard-migrations/src/index.ts';

const python = spawnSync('python3', ['-c', 'import sys; print(sys.executable)'])
  .stdout?.toString()
  .trim();

/** Stands in for a tunnel: it has the program's name and arguments, and only listens. */
const LISTENER = `#!${python}
import os, socket, sys
server = socket.create_server(('127.0.0.1', int(os.environ['PORT'])))
print('listening', flush=True)
sys.stdin.read()
`;

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return `${port}`;
}

test.skipIf(!python || process.platform === 'win32').for([
  ['ssh -N -L PORT:db.prod.example.com:5432 gate', 'deny'],
  ['ssh -N -L PORT:localhost:5432 stage-1', 'ask'],
  ['kubectl --context eu-prod port-forward svc/pg :5432', 'deny'],
  ['kubectl --context kind-shop port-forward svc/pg PORT:5432', 'pass'],
  ['cloud-sql-proxy shop-prod:eu:main', 'deny'],
  ['flyctl proxy PORT:5432', 'deny'],
  [
    'session-manager-plugin {} eu StartSession prod {"Target":"i-1","DocumentName":"AWS-StartPortForwardingSession"}',
    'deny',
  ],
  ['postgres -D prod', 'pass'],
])('a write to the port of a running `%s`: %s', async ([line = '', verdict]) => {
  const port = await freePort();
  const [program = '', ...args] = line.replace('PORT', port).split(' ');
  const box = createSandbox({
    files: { [`ops/${program}`]: LISTENER, 'ops/fly.toml': 'app = "shop-prod"\n' },
  });
  chmodSync(box.path(`ops/${program}`), 0o755);
  const listener = spawn(box.path(`ops/${program}`), args, {
    cwd: box.path('ops'),
    env: { ...box.env, PORT: port },
  });
  onTestFinished(() => void listener.kill());
  await once(listener.stdout, 'data');

  const write = async (to: string) =>
    (await runBash(pack, `psql -h localhost -p ${to} -c "delete from a where b"`, { box }))?.kind ??
    'pass';
  expect(await write(port)).toBe(verdict);
  expect(await write(await freePort())).toBe('pass');
});
