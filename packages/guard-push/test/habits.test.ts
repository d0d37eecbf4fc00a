import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { runBash, runEvent, type Sandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';
import { cases, project, verdictOn } from './support.ts';

/** A letter for each commit on origin's main, oldest first. */
const COMMITS: Record<string, string[]> = {
  d: ['-m', 'Fix #12 in the cart'],
  s: ['-m', 'Fix the cart (#12)', '-m', 'More.'],
  m: ['-m', 'Merge pull request #12 from ana/cart'],
  l: ['-m', 'Fix the cart', '-m', 'See merge request shop/web!12'],
  o: ['-m', 'Fix the cart', '--author', 'Ana <ana@example.com>'],
  b: ['-m', 'Bump zod (#3)', '--author', 'dependabot[bot] <bot@example.com>'],
};

function withHistory(letters: string) {
  const box = project();
  box.git('switch', '-q', 'main');
  box.git('config', 'user.email', box.git('log', '-1', '--format=%ae'));
  for (const letter of letters)
    box.git('commit', '-q', '--allow-empty', ...(COMMITS[letter] ?? []));
  box.git('push', '-q', 'origin', 'main', 'main:release/1.0');
  return box;
}

describe('a plain push to main', () => {
  test.for([
    ['dddd', 'pass'],
    ['ddddddms', 'ask'],
    ['ddddsd', 'pass'],
    ['ddddbbbb', 'pass'],
    ['dd', 'ask'],
    ['ssssd', 'ask'],
    ['lllld', 'ask'],
    ['ododod', 'ask'],
    ['dddddddddddddddsms', 'ask'],
  ])('after %s: %s', async ([letters = '', expected]) => {
    expect(await verdictOn(withHistory(letters), 'git push')).toBe(expected);
  });

  test('a history of direct commits opens nothing else', async () => {
    const box = withHistory('ddddd');
    expect(await verdictOn(box, 'git push -f')).toBe('deny');
    expect(await verdictOn(box, 'git push origin :main')).toBe('deny');
    expect(await verdictOn(box, 'git push origin main:release/1.0')).toBe('ask');
    expect(await verdictOn(box, 'git push', { protect: ['main'] })).toBe('ask');
  });

  test('commits that were never pushed show no habit', async () => {
    const box = withHistory('');
    for (let made = 0; made < 6; made++) box.git('commit', '-q', '--allow-empty', '-m', 'Fix');
    expect(await verdictOn(box, 'git push')).toBe('ask');
  });
});

test('a yes lasts only for the same plain push or merge', async () => {
  const box = project();
  const keyOf = async (command: string) => {
    const verdict = await runBash(pack, command, { box });
    return verdict?.kind === 'ask' ? verdict.repeatable : 'not asked';
  };
  const key = await keyOf('git push origin main');
  expect(key).toMatch(/^push main on origin/);
  expect(await keyOf('git push -u origin HEAD:main')).toBe(key);
  expect(await keyOf('git push origin HEAD:develop')).toMatch(/^push develop/);
  expect(await keyOf('gh pr merge 12')).toMatch(/^merge 12/);
  for (const command of [
    'git push --no-verify origin main',
    'git push -f',
    'gh pr merge',
    'gh pr merge 12 --admin',
    'git push origin "$(tool)"',
  ])
    expect(await keyOf(command), command).toBeUndefined();
});

test('merging a pull request', async () => {
  const box = project();
  for (const [expected, command] of cases`
    ask  gh pr merge 12 --squash --admin
    ask  gh -R acme/shop pr merge --auto
    ask  gh pr merge -b --help
    ask  gh api -X PUT repos/acme/shop/pulls/12/merge
    ask  gh api graphql -f query='mutation { mergePullRequest(input: {}) { clientMutationId } }'
    ask  glab mr merge 12
    pass gh api repos/acme/shop/pulls/12/merge
    pass gh pr merge 12 --disable-auto
    pass gh pr merge --help
    pass gh pr create --title merge
    pass gh pr view 12 --json mergeable
    pass echo gh pr merge
  `)
    expect(await verdictOn(box, command), command).toBe(expected);
  expect(await verdictOn(box, 'gh pr merge 12', { allowPush: ['main'] })).toBe('pass');
  expect(await verdictOn(box, 'gh pr merge 12 --admin', { allowPush: ['main'] })).toBe('ask');

  const tool_input = { owner: 'acme', repo: 'shop', pullNumber: 12 };
  const call = (tool_name: string) =>
    runEvent(pack, 'PreToolUse', { tool_name, tool_input }, { box });
  expect(await call('mcp__github__merge_pull_request')).toMatchObject([
    { kind: 'ask', repeatable: 'merge 12 of acme/shop' },
  ]);
  expect(await call('mcp__gitlab__merge_merge_request')).toMatchObject([{ kind: 'ask' }]);
  expect(await call('mcp__gitlab__create_merge_request')).toEqual([]);
  expect(await call('mcp__github__create_pull_request')).toEqual([]);
});

describe('a commit that skips hooks', () => {
  function addHook(box: Sandbox, path: string) {
    box.write({ [path]: '#!/bin/sh\nexit 1\n' });
    chmodSync(join(box.project, path), 0o755);
  }

  test('is asked about only where a hook would run', async () => {
    const box = project({ 'release.sh': 'git commit -n -m Release\n' });
    expect(await verdictOn(box, 'git commit -n -m Fix')).toBe('pass');
    addHook(box, '.git/hooks/pre-commit');
    box.env.SHELL = '/bin/bash';
    const snapshot = join(box.home, '.claude/shell-snapshots/snapshot-bash-1-a.sh');
    box.write({ [snapshot]: "alias -- gc='git commit'\n" });
    for (const [expected, command] of cases`
      ask  gc -n -m Fix
      ask  git commit --no-verify -am Fix
      ask  cd src && git commit -anm Fix
      ask  git commit --no-veri
      ask  git -c core.hooksPath=/dev/null commit
      pass git commit -m -n
      pass git commit -uno -m Fix
      pass git commit -n --verify
      pass git commit -n --dry-run
      pass HUSKY=0 git commit -m Fix
      pass sh release.sh
    `)
      expect(await verdictOn(box, command), command).toBe(expected);
  });

  test("Husky's stubs are no hooks", async () => {
    const box = project();
    box.git('config', 'core.hooksPath', '.husky/_');
    addHook(box, '.husky/_/commit-msg');
    expect(await verdictOn(box, 'HUSKY=0 git commit -m Fix')).toBe('pass');
    box.write({ '.husky/commit-msg': 'commitlint --edit\n' });
    expect(await verdictOn(box, 'cd src; export HUSKY=0; git commit -m Fix')).toBe('ask');
  });
});
