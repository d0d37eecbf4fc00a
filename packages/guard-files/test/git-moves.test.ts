import { createSandbox, runBash } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

function withPack(...steps: string[][]) {
  const box = createSandbox({ git: true, files: { 'src/a.ts': '' } });
  box.git('switch', '-qc', 'work');
  box.write({ '.claude/hooks/guard-rm/pack.info': '{}', 'src/new.ts': '' });
  for (const step of steps) box.git(...step);
  return box;
}

const boxes = {
  untracked: withPack(),
  staged: withPack(['add', '-A']),
  committed: withPack(['add', '-A'], ['commit', '-m', 'Add hooks'], ['branch', 'later']),
};

test.for([
  ['untracked', 'git stash -u', 'ask'],
  ['untracked', 'cd src && git stash push --include-untracked -m wip', 'ask'],
  ['untracked', 'git stash save -u wip', 'ask'],
  ['untracked', 'git stash -u -- .', 'ask'],
  ['untracked', 'git stash', undefined],
  ['untracked', 'git stash -u -- src', undefined],
  ['untracked', 'git stash -u && npm test; git stash pop', undefined],
  ['untracked', 'git add .claude && git commit -m Hooks && git stash -u', undefined],
  ['untracked', 'git stash show -u', undefined],
  ['untracked', 'git switch main', undefined],
  ['staged', 'git stash', 'ask'],
  ['committed', 'git stash -u', undefined],
  ['committed', 'git switch main', 'ask'],
  ['committed', 'git checkout -', 'ask'],
  ['committed', 'git checkout -b fix main', 'ask'],
  ['committed', 'git checkout HEAD~1', 'ask'],
  ['committed', 'git switch later', undefined],
  ['committed', 'git switch -c fix', undefined],
  ['committed', 'git checkout main -- src', undefined],
  ['committed', 'git checkout src', undefined],
  ['committed', 'git switch main && git merge work', undefined],
  ['committed', 'git switch main && npm test; git switch -', undefined],
] as const)('with %s packs, %s', async ([state, command, kind]) => {
  expect((await runBash(pack, command, { box: boxes[state] }))?.kind).toBe(kind);
});

test.for(['.', 'src'])(
  'the stash that it suggests in %s passes, and leaves the packs',
  async (dir) => {
    const box = withPack();
    const setup = { box, payload: { cwd: box.path(dir) } };
    const suggested = /git stash -u -- .*/.exec(
      (await runBash(pack, 'git stash -u', setup))!.text,
    )![0];
    expect(await runBash(pack, suggested, setup)).toBeUndefined();
    box.git('-C', dir, ...suggested.replaceAll("'", '').split(' ').slice(1));
    expect(box.exists('src/new.ts')).toBe(false);
    expect(box.exists('.claude/hooks/guard-rm/pack.info')).toBe(true);
  },
);
