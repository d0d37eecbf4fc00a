import { ask, type VerdictOf } from '@hooks/core';
import { gitOutput, splitZ } from '@hooks/repo';
import { holdsSecret } from '@hooks/secrets';
import { gitOperation, isGit, pathFrom, word, type Invocation } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { PERMIT, type Policy } from './policy.ts';

const UNTRACKED = ['ls-files', '-z', '--others', '--exclude-standard', '--'];

/** Asks before `git add` takes a secret file that nothing ignores. */
export async function judgeStaging(
  reading: readonly Invocation[],
  policy: Policy,
): Promise<VerdictOf<'ask'> | undefined> {
  for (const invocation of reading) {
    // What git ignores from here on cannot be asked of it yet.
    if (invocation.effects.some(({ path }) => /\/(?:\.gitignore|info\/exclude)$/.test(path ?? '')))
      break;
    const path = (await stagedBy(invocation)).find(
      (file) => policy.isSecret(file) && holdsSecret(disk.read(file) ?? '', file),
    );
    if (path === undefined) continue;
    return ask(
      `This would stage ${policy.places.show(path)}, a secret file.\nAdd it to .gitignore first, or stage the other files by name.`,
      PERMIT,
    );
  }
  return undefined;
}

async function stagedBy(invocation: Invocation): Promise<string[]> {
  const git = gitOperation(invocation);
  const folder = git?.cwd.value;
  if (!git || folder === undefined || !isGit(git, 'add') || git.has('dry-run', 'update')) return [];
  const named = git.operands.flatMap(({ value }) => value ?? []);
  const pathspecs = git.operands.length === 0 && git.has('all') ? [':/'] : named;
  if (pathspecs.length === 0) return [];
  const listed = splitZ((await gitOutput(folder, [...UNTRACKED, ...pathspecs])) ?? '');
  return listed.flatMap((path) => pathFrom(git.cwd, word(path)).value ?? []);
}
