import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { GRAMMAR } from '../src/git/grammar.ts';
import { gitOperation, word, type Invocation } from '../src/index.ts';

const folder = mkdtempSync(join(tmpdir(), 'git-grammar-'));
execFileSync('git', ['init', '-q', folder]);
afterAll(() => rmSync(folder, { recursive: true }));

function read(line: string) {
  const args = line.split(' ').map((text) => word(text));
  const invocation = { program: 'git', args, cwd: word('/'), env: new Map() };
  return gitOperation(invocation as unknown as Invocation);
}

test.each([
  ['clean --for -d', 'clean', 'force d', ''],
  ['clean -f --no-force', 'clean', 'no-force', ''],
  ['reset --ha HEAD~', 'reset', 'hard', 'HEAD~'],
  ['commit -uno -am -n', 'commit', 'untracked-files all message', ''],
  ['commit -nm x --verif a', 'commit', 'message verify', 'a'],
  ['commit --no-veri --mess x', 'commit', 'no-verify message', ''],
  ['stash -u -- pop', 'stash push', 'include-untracked', 'pop'],
  ['stash drop -q 1', 'stash drop', 'quiet', '1'],
  ['stage -f -- -A', 'add', 'force', '-A'],
  ['rm --pathspec-from list', 'rm', 'pathspec-from-file', '\uFFFC'],
  ['-C a worktree remove --fo b', 'worktree remove', 'force', 'b'],
])('git %s', (line, name, flags, operands) => {
  const git = read(line);
  expect([
    git?.name,
    git?.flags.join(' '),
    git?.operands.map(({ text }) => text).join(' '),
  ]).toEqual([name, flags, operands]);
});

test.each(['clean -fh', 'push --help', 'status', 'stash list', 'constructor'])(
  'git %s is no operation',
  (line) => {
    expect(read(line)).toBeUndefined();
  },
);

// Of these, only some flags are of interest, or git does not list them.
const PARTIAL = /^(?:blame|cat-file|config|diff|fetch|log|pull|show|stash clear)$/;
// These take the next argument if there is one, which git's listing does not show.
const TAKES_NEXT = /^(?:(?:no-)?(?:contains|merged)|with|without|file|points-at)$/;

test.each(Object.keys(GRAMMAR).filter((name) => !PARTIAL.test(name)))(
  'every flag of git %s, at every length that git takes, is read as git reads it',
  (name) => {
    const listing = execFileSync('git', [...name.split(' '), '--git-completion-helper-all'], {
      cwd: folder,
      encoding: 'utf8',
    });
    const flags = [...listing.matchAll(/--([\w-]+)(=?)/g)];
    expect(flags.length).toBeGreaterThan(0);
    for (const [, flag = '', equals] of flags) {
      const [whole] = read(`${name} --${flag} x`)?.flags ?? [];
      expect([flag, `--${flag}`]).toContain(whole);
      for (let length = 1; length <= flag.length; length++) {
        const start = flag.slice(0, length);
        const isClear = !flags.some(([, other = '']) => other !== flag && other.startsWith(start));
        if (start !== flag && (!isClear || 'no-'.startsWith(start))) continue;
        const git = read(`${name} --${start} x`);
        if (whole === flag) expect(git?.flags, start).toEqual([flag]);
        else expect(git?.flags[0], start).toMatch(/^(?:--|no-)/);
        const takesValue = (equals === '=' && flag !== 'mirror') || TAKES_NEXT.test(flag);
        expect(
          git?.operands.some(({ text }) => text === 'x'),
          start,
        ).toBe(!takesValue);
      }
    }
  },
);
