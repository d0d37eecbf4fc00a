import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, chmodSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { createAgent } from '@hooks/kit';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { NO_MODEL, project } from './support.ts';

const has = (program) => !spawnSync(program, ['--version']).error;
const SETTLES = { timeout: 60_000, interval: 50 };

/** Says that it has started, waits for the test, and then fixes or refuses the files it is given. */
const CHECK = `touch ~/started; while [ -e ~/wait ]; do sleep 0.05; done
for file; do case $file in *.txt)
  ! grep -H bad "$file" || exit 1
  ! grep -q messy "$file" || sed -i s/messy/tidy/ "$file"
esac; done\n`;

const preCommit = (stages) => `repos:
  - repo: local
    hooks:
      - { id: check, name: check, entry: sh check.sh, language: system, stages: ${stages} }\n`;

const TOOLS = {
  'pre-commit': {
    files: { '.pre-commit-config.yaml': preCommit('[commit, push]') },
    install: 'pre-commit install -t pre-commit -t pre-push',
  },
  'husky and lint-staged': {
    files: {
      '.husky/pre-commit': 'lint-staged\n',
      '.lintstagedrc': '{ "*.txt": "sh check.sh" }',
    },
    install: 'node_modules/.bin/husky',
  },
  lefthook: {
    files: {
      'lefthook.yml': `pre-commit:\n  commands:\n    check:\n      run: sh check.sh {staged_files}\n      stage_fixed: true\n`,
    },
    install: 'node_modules/.bin/lefthook install',
  },
  'husky and commitlint': {
    files: {
      '.husky/commit-msg': 'sh check.sh; commitlint --edit "$1"\n',
      '.commitlintrc.json': '{ "rules": { "type-empty": [2, "never"] } }',
    },
    install: 'node_modules/.bin/husky',
  },
};

/** A project with the tool, in which the user has staged, unstaged and untracked work. */
async function setUp({ files, install }, options = NO_MODEL) {
  const made = project(['smart-commit'], {
    '.gitignore': 'node_modules/\n',
    'package.json': '{}',
    'check.sh': CHECK,
    'mine.txt': 'one\n',
    ...options,
    ...files,
  });
  const { box, fire } = made;
  const script = (path, body) => {
    box.write({ [path]: `#!/bin/sh\n${body}\n` });
    chmodSync(box.path(path), 0o755);
  };
  for (const name of ['husky', 'lint-staged', 'lefthook', 'commitlint'])
    script(
      `node_modules/.bin/${name}`,
      `exec "${checkout}/apps/e2e/node_modules/.bin/${name}" "$@"`,
    );
  execFileSync('sh', ['-c', install], { cwd: box.project, env: box.env, stdio: 'pipe' });
  box.write({ 'mine.txt': 'one\nmessy, staged\n' });
  box.git('add', 'mine.txt');
  box.write({ 'mine.txt': 'one\nmessy, staged\nunstaged\n', 'notes.txt': 'bad idea\n' });

  const agent = createAgent(box);
  await fire('smart-commit', 'UserPromptSubmit', await agent.prompt());
  let expected = box.read('mine.txt');
  return {
    ...made,
    agent,
    script,
    stop: async (setup?) => fire('smart-commit', 'Stop', await agent.stop(), setup),
    /** Holds the hook until `during` has ended. */
    inHook: async (start, during) => {
      const home = (name) => join(box.home, name);
      execFileSync('sh', ['-c', 'rm -f ~/started; touch ~/wait'], { env: box.env });
      const stopping = start();
      await expect.poll(() => box.exists(home('started')), SETTLES).toBe(true);
      await during();
      execFileSync('rm', [home('wait')]);
      return stopping;
    },
    save: () => {
      appendFileSync(box.path('mine.txt'), 'saved\n');
      expected += 'saved\n';
    },
    expectUntouched: () => {
      expect([box.read('mine.txt'), box.read('notes.txt')]).toEqual([expected, 'bad idea\n']);
      expect([box.git('show', ':mine.txt'), box.git('stash', 'list')]).toEqual([
        'one\nmessy, staged',
        '',
      ]);
      expect(box.git('log', '--format=%s', 'main..', '--', 'mine.txt', 'notes.txt')).toBe('');
    },
  };
}

describe.for(Object.keys(TOOLS))('%s', (name) => {
  const tool = TOOLS[name];
  const real = test.skipIf(name === 'pre-commit' && !has('pre-commit'));
  const checksFiles = !name.includes('commitlint');

  real("a refusal, a fix and the user's saves", async () => {
    const { box, remote, agent, stop, inHook, save, expectUntouched } = await setUp(tool);
    const whileSaving = () => inHook(stop, () => (expectUntouched(), save()));
    if (checksFiles) {
      await agent.write({ 'new.txt': 'bad\n' });
      expect((await whileSaving()).stdout).toMatch(/pre-commit hook refused.*new.txt:bad/);
      expectUntouched();
    }
    await agent.write({ 'new.txt': 'messy\n' });
    expect((await whileSaving()).stdout).toContain('pushed to origin');
    expectUntouched();
    expect(remote('show', 'dev_develop:new.txt')).toBe(checksFiles ? 'tidy' : 'messy');
    expect(box.git('status', '--porcelain')).toBe('MM mine.txt\n?? notes.txt');
  });

  real('kills at random moments lose nothing', async () => {
    const { box, agent, stop, inHook, save, expectUntouched } = await setUp(tool);
    const kill = fc.record({
      isInHook: fc.boolean(),
      after: fc.nat(800),
      signal: fc.constantFrom('SIGKILL', 'SIGTERM', 'SIGINT'),
    });
    const kills = fc.sample(kill, { seed: name.length, numRuns: 3, unbiased: true });
    for (const [round, { isInHook, after, signal }] of kills.entries()) {
      await agent.write({ [`new-${round}.txt`]: 'new\n' });
      let child;
      const start = () => stop({ onStart: (started) => (child = started) });
      const end = async () => (save(), await delay(after), child?.kill(signal));
      await (isInHook ? inHook(start, end) : Promise.all([start(), end()]));
      expectUntouched();
    }
    await stop();
    expectUntouched();
    expect(box.git('diff', '--name-only', 'main', 'HEAD')).toBe('new-0.txt\nnew-1.txt\nnew-2.txt');
    expect(box.git('status', '--porcelain')).toBe('MM mine.txt\n?? notes.txt');
  });
});

test("commitlint's error goes to the model", async () => {
  const { files, install } = TOOLS['husky and commitlint'];
  const rules = { '.commitlintrc.json': '{ "rules": { "scope-empty": [2, "never"] } }' };
  const { box, agent, script, stop } = await setUp({ files: { ...files, ...rules }, install }, {});
  script(
    `${box.home}/model/claude`,
    'grep -q scope-empty && echo "feat(n): add" || echo "feat: add"',
  );
  box.env.PATH = `${box.home}/model:${box.env.PATH}`;
  await agent.write({ 'new.txt': 'new\n' });
  expect((await stop()).stdout).toContain('feat(n): add');
});

test.skipIf(!has('git-lfs') || !has('ssh-keygen')).for([
  ['with no other hook', 'true'],
  [
    'beside a hook that rewrites the file',
    'echo "printf x >> big.bin; git add big.bin" > $0; chmod +x $0',
  ],
])('Git LFS and signing work %s', async ([, more]) => {
  const install = `git lfs install --local && ssh-keygen -q -t ed25519 -N "" -f ~/key &&
    git config gpg.format ssh && git config user.signingkey ~/key && git config commit.gpgsign true &&
    echo "* $(cat ~/key.pub)" > ~/signers && git config gpg.ssh.allowedSignersFile ~/signers &&
    git remote set-url origin "file://$HOME/remote.git" && sh -c '${more}' .git/hooks/pre-commit`;
  const files = { '.gitattributes': '*.bin filter=lfs diff=lfs merge=lfs -text\n' };
  const { box, agent, stop, expectUntouched } = await setUp({ files, install });
  await agent.bash('head -c 6000000 /dev/zero > big.bin');
  expect((await stop()).stdout).toContain('pushed to origin');
  expectUntouched();
  expect(box.git('log', '-1', '--format=%G?')).toBe('G');
  const [, oid, size] = /sha256:(\w+)\nsize (\d+)/.exec(box.git('show', 'HEAD:big.bin'));
  expect([Number(size), box.read('big.bin').length]).toEqual(
    Array(2).fill(6e6 + Number(more !== 'true')),
  );
  const stored = `lfs/objects/${oid.slice(0, 2)}/${oid.slice(2, 4)}/${oid}`;
  expect(box.exists(`${box.home}/remote.git/${stored}`)).toBe(true);
});
