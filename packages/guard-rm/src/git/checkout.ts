import { parseFlags, resolvePath, UNKNOWN, word, type Flags, type Word } from '@hooks/shell';
import { gitFields } from '../disk/tracking.ts';
import { leaveCommits } from './commits.ts';
import { discard, report } from './discard.ts';
import { unstage, untrack } from './saving.ts';
import { scopeOf, type Step } from './step.ts';

export async function reset(step: Step): Promise<void> {
  const { repository } = step;
  const { has, operands, beforeDashes } = parseFlags(step.args);
  const [revision] = beforeDashes === 0 ? [] : operands;
  const target = await repository.resolve(revision);
  if (!has('--hard --har --ha')) {
    const paths = operands.slice(target !== undefined && revision ? 1 : 0);
    if (!has('--soft -p --patch')) await unstage(step, scopeOf(step, paths));
    return;
  }
  const isStaying = revision === undefined || /^(?:HEAD|@)$/.test(revision.text);
  const undoesCommits = !isStaying && repository.newCommits > 0;
  await discard(step, {
    scope: scopeOf(step),
    source: target ?? repository.head,
    index: true,
    undoesCommits,
  });
  // A revision that is missing now stays missing, and git then refuses, unless it is fetched.
  if (isStaying || (target === undefined && revision.value !== undefined && !repository.hasFetched))
    return;
  await leaveCommits(step, repository.branch, await repository.resolve('HEAD'), target);
  repository.head = target ?? repository.head;
  repository.newCommits = 0;
}

export async function checkout(step: Step): Promise<void> {
  const flags = parseFlags(step.args, { valued: '-b -B --orphan --conflict --pathspec-from-file' });
  const { has, operands, beforeDashes } = flags;
  if (has('-p --patch') && !step.invocation.input) return;
  const [first] = operands;
  const source = first && beforeDashes !== 0 ? await step.repository.resolve(first) : undefined;
  const isRevision =
    beforeDashes === undefined
      ? source !== undefined ||
        has('-b -B --orphan --detach -t --track') ||
        (await isToBeFetched(step, flags))
      : beforeDashes > 0;
  const paths = pathspecsOf(flags, operands.slice(isRevision ? 1 : 0));
  if (paths.length === 0)
    return changeBranch(step, flags, flags.value('-b -B --orphan'), has('-B'));
  await discard(step, {
    scope: scopeOf(step, paths),
    source: isRevision ? (source ?? step.repository.head) : undefined,
    index: isRevision,
    overlay: !has('--no-overlay'),
    picksSide: !isRevision || has('--ours --theirs'),
  });
}

export async function switchTo(step: Step): Promise<void> {
  const flags = parseFlags(step.args, {
    valued: '-c -C --create --force-create --orphan --conflict',
  });
  const created = flags.value('-c -C --create --force-create --orphan');
  // Without a start point, `switch -c` leaves the files alone even when forced.
  const touchesFiles = flags.operands.length > 0 || flags.has('--orphan');
  await changeBranch(step, flags, created, flags.has('-C --force-create'), touchesFiles);
}

export async function restore(step: Step): Promise<void> {
  const flags = parseFlags(step.args, { valued: '-s --source --conflict --pathspec-from-file' });
  const { has, value } = flags;
  const paths = pathspecsOf(flags, flags.operands);
  if (paths.length === 0 || (has('-p --patch') && !step.invocation.input)) return;
  const [scope, index] = [scopeOf(step, paths), has('-S --staged')];
  if (index && !has('-W --worktree')) return unstage(step, scope);
  const { repository } = step;
  const named = value('-s --source');
  const source =
    named || index ? ((await repository.resolve(named)) ?? repository.head) : undefined;
  await discard(step, {
    scope,
    source,
    index,
    overlay: has('--overlay'),
    picksSide: source === undefined,
  });
}

export async function remove(step: Step): Promise<void> {
  const flags = parseFlags(step.args, { valued: '--pathspec-from-file' });
  const paths = pathspecsOf(flags, flags.operands);
  if (paths.length === 0 || flags.has('-n --dry-run')) return;
  const scope = scopeOf(step, paths);
  if (flags.has('--cached')) return untrack(step, scope);
  const { protect } = step.scene;
  if (protect) {
    const names = await gitFields(scope.cwd, ['ls-files', '-z', '--', ...scope.pathspecs]);
    const files = names?.map((name) => resolvePath(scope.cwd, name)) ?? [];
    report(
      step,
      files.filter((file) => protect.covering(file)),
    );
  }
  // Without force, git refuses any file that is not as committed.
  if (flags.has('-f --force')) await discard(step, { scope, index: true, removes: true });
}

async function changeBranch(
  step: Step,
  { has, operands: [revision] }: Flags,
  created: Word | undefined,
  replaces: boolean,
  touchesFiles = true,
): Promise<void> {
  const { repository } = step;
  const target = await repository.resolve(revision);
  if (touchesFiles && has('-f --force --discard-changes')) {
    await discard(step, { scope: scopeOf(step), source: target ?? repository.head, index: true });
  }
  if (replaces && created?.value !== undefined) {
    await leaveCommits(
      step,
      created.value,
      await repository.resolve(`refs/heads/${created.value}`),
      target,
    );
  }
  if (!created && !revision) return;
  const name = has('-d --detach') ? undefined : (created ?? revision)?.value;
  if (name === repository.branch && !created) return;
  if (repository.branch !== undefined && name !== repository.branch) repository.newCommits = 0;
  repository.branch = name;
  repository.head = target ?? repository.head;
}

/** A lone name that is no revision and no file is a remote's branch. */
async function isToBeFetched(
  { cwd, invocation, repository }: Step,
  { operands }: Flags,
): Promise<boolean> {
  const [name, ...others] = operands;
  if (!name || others.length > 0 || /[*?[:]/.test(name.text)) return false;
  if (name.value === undefined) return name.bulk === undefined;
  if (invocation.fs.stat(resolvePath(cwd, name.value))) return false;
  return (await repository.changes({ cwd, pathspecs: [name.value] })).length === 0;
}

function pathspecsOf({ has }: Flags, given: readonly Word[]): readonly Word[] {
  return has('--pathspec-from-file') ? [word(UNKNOWN)] : given;
}
