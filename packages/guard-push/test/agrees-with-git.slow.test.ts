import { spawnSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { invocationsOf } from '@hooks/shell/node';
import { pushesIn } from '../src/pushes.ts';

const RUNS = Number(process.env['PUSH_RUNS'] ?? 200);
/** The kinds of update that fit each flag of git's report. A new ref, `*`, fits any. */
const KINDS: Record<string, RegExp> = { '+': /force|lease/, '-': /delete/, '!': /plain/ };

const some = (...items: string[]) => fc.shuffledSubarray(items, { maxLength: 2 });
const maybe = (...texts: string[]) => fc.oneof(fc.constant(''), fc.constantFrom(...texts));

/** Every branch has diverged from every remote one, so git's report shows which are forced. */
function fixture() {
  const box = createSandbox({ git: true });
  box.git('commit', '-q', '--allow-empty', '-m', 'Theirs');
  const remotes = { origin: ['main', 'feature', 'develop', 'theirs'], fork: ['main', 'solo'] };
  for (const [name, branches] of Object.entries(remotes)) {
    const url = join(box.home, `${name}.git`);
    box.git('init', '-q', '--bare', '--template=', url);
    box.git('remote', 'add', name, url);
    box.git('push', '-q', name, ...branches.map((branch) => `HEAD:refs/heads/${branch}`));
  }
  box.git('commit', '-q', '--allow-empty', '--amend', '-m', 'Ours');
  for (const branch of ['feature', 'solo', 'fix']) box.git('branch', branch);
  box.git('tag', 'v1');
  box.git('branch', '-q', '-u', 'origin/main', 'main');
  box.git('branch', '-q', '-u', 'origin/feature', 'feature');
  box.git('branch', '-q', '-u', 'origin/main', 'fix');
  box.git('config', 'alias.p', 'push');
  box.git('config', 'alias.pf', 'p --force');
  box.git('config', 'alias.sh', '!git push');
  cpSync(box.path('.git'), join(box.home, 'saved'), { recursive: true });
  return box;
}

const REFSPECS = `HEAD +HEAD @ main +main feature fix solo heads/fix HEAD:main +fix:develop solo:new
  fix:heads/main HEAD~0:theirs :theirs :refs/heads/main v1 v1:v9 : +: refs/heads/*:refs/heads/*
  +refs/heads/f*:refs/heads/old/* ^refs/heads/main`.split(/\s+/);

const scenario = fc.record({
  branch: fc.constantFrom('main', 'feature', 'solo', 'fix'),
  settings: fc.tuple(
    maybe(...['current', 'upstream', 'simple', 'matching'].map((mode) => `push.default ${mode}`)),
    maybe(
      'remote.origin.push +HEAD:refs/heads/develop',
      'remote.origin.push +refs/heads/feature:refs/heads/main',
      'remote.origin.push refs/heads/*:refs/heads/me/*',
      'remote.origin.push HEAD',
      'remote.fork.mirror true',
      'remote.pushDefault fork',
      'branch.feature.pushRemote fork',
      'push.autoSetupRemote true',
      'branch.autoSetupMerge false',
    ),
  ),
  earlier: some(
    'switch feature',
    'checkout main',
    'checkout -b new',
    'checkout -B fix',
    'switch -c new origin/main',
    'checkout -b other --no-track origin/main',
    'switch develop',
    'checkout -t origin/theirs',
    'checkout --detach',
    'checkout missing',
    'branch -m renamed',
    'branch -u origin/develop',
    'branch extra',
    'config push.default upstream',
    'tag v2',
  ),
  verb: fc.constantFrom('push', 'push', 'push', 'p', 'pf', 'sh', '-C . push'),
  flags: fc.oneof(
    some('-f', '-u', '--force-with-lease', '--force-with-lease=main', '--no-force', '-v'),
    some('--all', '--tags', '--prune', '--mirror', '--del', '--force', '--repo=fork'),
  ),
  target: fc.oneof(
    fc.constant([]),
    fc.tuple(fc.constantFrom('origin', 'origin', 'fork'), some(...REFSPECS, 'tag v1')),
  ),
});

test('predictions agree with git push --dry-run', { timeout: RUNS * 1500 }, async () => {
  const box = fixture();
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value);
  const git = (line: string) =>
    spawnSync('git', line.split(' '), { cwd: box.project, env: box.env, encoding: 'utf8' });
  let compared = 0;

  const agrees = fc.asyncProperty(scenario, async ({ branch, settings, earlier, ...push }) => {
    rmSync(box.path('.git'), { recursive: true });
    cpSync(join(box.home, 'saved'), box.path('.git'), { recursive: true });
    box.write({ '.git/HEAD': `ref: refs/heads/${branch}\n` });
    for (const setting of settings.filter(Boolean)) git(`config ${setting}`);
    const args = [...push.flags, ...push.target.flat()];

    const lines = [...earlier, [push.verb, ...args].join(' ')];
    const command = lines.map((line) => `git ${line}`.replaceAll('*', '\\*')).join('; ');
    const call = { tool_name: 'Bash', tool_input: { command }, cwd: box.project } as never;
    const [predicted] = await pushesIn(call, await invocationsOf(call), process.env);

    for (const line of earlier) git(line);
    // A branch that was just made from a remote's has to diverge too.
    git('commit -q --allow-empty --amend -m Mine');
    const { stdout } = git([push.verb, '--dry-run', '--porcelain', ...args].join(' '));
    const reported = [...stdout.matchAll(/^(.)\t\S*:(refs\/(?:heads|tags)\/\S+)\t(.*)/gm)];
    // Where git refuses the command, nothing changes whatever we say.
    if (reported.length === 0) return;
    // A mirror is denied outright, so the remote's own refspecs are not applied to it.
    if (predicted?.isMirror && settings[1].startsWith('remote.origin.push')) return;
    compared += 1;

    const updates = predicted?.updates.filter(({ ref }) => !ref.startsWith('refs/remotes/')) ?? [];
    expect(new Set(updates.map(({ ref }) => ref))).toEqual(new Set(reported.map((row) => row[2])));
    expect(stdout).toContain(`${predicted?.remote}.git`);
    for (const [, flag = '', ref] of reported) {
      const kinds = updates.filter((update) => update.ref === ref).map(({ kind }) => kind);
      expect(`${ref} ${kinds.join()}`).toMatch(KINDS[flag] ?? /plain|lease|force/);
    }
  });

  await fc.assert(agrees, { seed: 8, numRuns: RUNS, endOnFailure: true });
  vi.unstubAllEnvs();
  expect(compared).toBeGreaterThan(RUNS / 2);
});
