import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, symlinkSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { createSandbox, runBash, toldToModel } from '@hooks/kit';
import { expect, onTestFinished, test } from 'vitest';
import pack from '../../../../packages/guard-migrations/src/index.ts';
import { bash, claude, installPacks } from '../support/index.ts';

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

test.skipIf(!python || process.platform !== 'linux').for([
  ['/home/dev/.ssh/cm-dev@prod-db:22', true],
  ['/home/dev/.colima/_lima/colima/ssh.sock', false],
] as const)(
  'the real client, and a connection that ssh keeps at %s',
  async ([socket, isStopped]) => {
    const port = await freePort();
    const box = createSandbox({
      files: {
        '.env': `DATABASE_URL=postgres://localhost:${port}/shop\n`,
        'bin/dbmate': '#!/bin/sh\necho "ran $1"\n',
      },
    });
    chmodSync(box.path('bin/dbmate'), 0o755);
    symlinkSync(python, box.path('bin/ssh'));
    const listener = spawn(box.path('bin/ssh'), ['-c', LISTENER], {
      argv0: `ssh: ${socket} [mux]`,
      env: { ...box.env, PORT: port },
    });
    onTestFinished(() => void listener.kill());
    await once(listener.stdout, 'data');
    installPacks(box, 'guard-migrations');

    const { requests } = await claude(box, { turns: [bash('bin/dbmate up')] });
    expect(requests.map(toldToModel).join('\n')).toContain(
      isStopped ? 'on a tunnel to ssh connection prod-db:22' : 'ran up',
    );
  },
);
