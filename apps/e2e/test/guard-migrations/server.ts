import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';

const DEBIAN = '/usr/lib/postgresql';

/** The folder of initdb, pg_ctl and psql, if PostgreSQL is installed. */
export const binaries = [
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN).map((version) => join(DEBIAN, version, 'bin')) : []),
  ...(process.env.PATH ?? '').split(delimiter),
].find((dir) => ['initdb', 'pg_ctl', 'psql'].every((name) => existsSync(join(dir, name))));

/** A throwaway server on a free loopback port, with no socket file. */
export async function startPostgres() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');

  // PostgreSQL refuses to run as root, and its own user may not enter our temp folder.
  const idOf = (flag: string) => Number(execFileSync('id', [flag, 'postgres']));
  const owner = process.getuid?.() === 0 ? { uid: idOf('-u'), gid: idOf('-g') } : undefined;
  const dir = mkdtempSync('/tmp/guard-migrations-');
  if (owner) chownSync(dir, owner.uid, owner.gid);
  const run = (program: string, ...args: string[]) =>
    execFileSync(join(binaries ?? '', program), args, {
      ...owner,
      cwd: dir,
      env: {},
      encoding: 'utf8',
    });

  run('initdb', '-D', 'data', '-U', 'app', '-A', 'trust', '--no-sync');
  const settings = `-p ${port} -h 127.0.0.1 -k '' -F`;
  run('pg_ctl', '-D', 'data', '-o', settings, '-l', 'log', '-w', 'start');
  return {
    port,
    query: (database: string, sql: string) =>
      run(
        'psql',
        '-h',
        '127.0.0.1',
        '-p',
        `${port}`,
        '-U',
        'app',
        '-XAtq',
        '-d',
        database,
        '-c',
        sql,
      ).trim(),
    stop() {
      run('pg_ctl', '-D', 'data', '-m', 'immediate', '-w', 'stop');
      rmSync(dir, { recursive: true });
    },
  };
}
