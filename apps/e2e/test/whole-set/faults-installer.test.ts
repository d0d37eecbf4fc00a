import { chmodSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { createSandbox, runProgram, type Sandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { BUG, filesIn, killedAt, preloading, SECRETS, stateOf } from './faults-support.ts';

const CLI = join(checkout, 'apps/install/dist/cli.cjs');
const SETTINGS = '.claude/settings.json';
const COPY = '.claude/hooks/guard-rm';
const THEIRS = `{"env":{"KEY":"${SECRETS.env}"},"hooks":{"PreToolUse":[]}}`;

function cli(box: Sandbox, args: string, { prelude = ':', env = {} } = {}) {
  const start = ['/bin/sh', '-c', `${prelude}; exec "$@"`, 'sh', process.execPath, CLI];
  return runProgram(box, [...start, ...args.split(' ')], { env });
}

const contents = (box: Sandbox) =>
  filesIn(box.project)
    .map((file) => `${relative(box.project, file)} ${statSync(file).mode} ${statSync(file).size}`)
    .sort();

function project() {
  const box = createSandbox({ git: true, files: { [SETTINGS]: THEIRS } });
  chmodSync(box.path(SETTINGS), 0o600);
  return box;
}

describe.skipIf(process.platform === 'win32').concurrent('the installer', () => {
  test('killed before any of its renames, finishes at the next run and leaves nothing', async () => {
    const box = project();
    const original = contents(box);
    let kills = 0;
    for (let nth = 1, before = -1; kills > before; nth++) {
      before = kills;
      const env = preloading(killedAt(nth, 'renameSync'));
      for (const args of ['guard-rm', 'remove guard-rm']) {
        if ((await cli(box, args, { env })).signal) kills++;
        const isRegistered = JSON.stringify(JSON.parse(box.read(SETTINGS))).includes('guard-rm');
        expect(!isRegistered || box.exists(`${COPY}/hook.cjs`)).toBe(true);
        expect((await cli(box, args)).stderr).toBe('');
        expect(box.exists(`${COPY}/hook.cjs`)).toBe(args === 'guard-rm');
        expect(contents(box).join('\n')).not.toMatch(/hook-packs-(?:new|old)/);
      }
      expect([box.read(SETTINGS), contents(box)]).toEqual([THEIRS, original]);
      expect(filesIn(join(stateOf(box), 'locks'))).toEqual([]);
    }
    expect(kills).toBeGreaterThan(8);
  });

  test('killed while it swaps a copy, puts the old one back at any later run', async () => {
    const box = project();
    await cli(box, 'guard-rm');
    box.write({ [`${COPY}/mine.txt`]: 'An edit' });
    for (let nth = 1; nth < 9 && box.exists(COPY); nth++)
      await cli(box, 'guard-rm --force', { env: preloading(killedAt(nth, 'renameSync')) });
    expect(box.exists(COPY)).toBe(false);
    await cli(box, 'stop-until-done');
    expect(box.read(`${COPY}/mine.txt`)).toBe('An edit');
  });

  test.for([
    ['export XDG_STATE_HOME=/dev/null', /the state folder cannot be used.*XDG_STATE_HOME/],
    ["trap '' XFSZ; ulimit -f 1", /file too large/],
    ['mkdir ../gone; cd ../gone; rmdir "$PWD"', /the current folder no longer exists/],
  ] as const)('after `%s` names the cause and changes nothing', async ([prelude, cause]) => {
    const box = project();
    const original = contents(box);
    const { exitCode, stderr } = await cli(box, 'guard-rm', { prelude });
    expect(stderr).toMatch(cause);
    expect(stderr).not.toMatch(BUG);
    expect([exitCode, contents(box)]).toEqual([1, original]);
  });

  test('shows no secret of the settings, the options or a command', async () => {
    const box = project();
    const hooks = [{ type: 'command', command: `gone --token ${SECRETS.prompt}` }];
    box.write({
      '.claude/settings.local.json': JSON.stringify({ hooks: { Stop: [{ hooks }] } }),
      '.claude/hook-packs.json': JSON.stringify({ 'guard-rm': { [SECRETS.file]: SECRETS.file } }),
    });
    const explain = `explain psql\tpostgres://app:${SECRETS.password}@prod.example.invalid/shop`;
    const packs = 'guard-rm guard-migrations';
    for (const args of [`${packs} --dry-run`, packs, 'doctor', 'doctor --json', explain]) {
      const { stdout, stderr } = await cli(box, args);
      expect(stdout).toContain('guard-');
      for (const secret of Object.values(SECRETS)) expect(stdout + stderr).not.toContain(secret);
    }
  });

  test('removes a pack without git and with its own records damaged', async () => {
    const box = project();
    const prelude = 'export PATH=/nowhere';
    expect((await cli(box, 'guard-rm', { prelude })).exitCode).toBe(0);
    for (const file of filesIn(stateOf(box)).filter((name) => /\/\w+\.json$/.test(name))) {
      writeFileSync(file, readFileSync(file, 'utf8').replace('"data":[', '"data":[null,'));
    }
    expect(await cli(box, 'remove guard-rm', { prelude })).toMatchObject({ exitCode: 0 });
    expect(JSON.parse(box.read(SETTINGS))).toEqual({ env: { KEY: SECRETS.env } });
  });
});
