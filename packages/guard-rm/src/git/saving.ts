import { parseFlags } from '@hooks/shell';
import type { Scope } from './repository.ts';
import { isVague, scopeOf, type Step } from './step.ts';

export async function add(step: Step): Promise<void> {
  const { has, operands } = parseFlags(step.args);
  if (has('-n --dry-run -N --intent-to-add -p --patch -i --interactive -e') || isVague(operands))
    return;
  if (operands.length === 0 && !has('-A --all -u --update')) return;
  if (!has('-u --update')) step.movedTo.clear();
  for (const change of await step.repository.changes(scopeOf(step, operands))) {
    if (!change.edited || (!change.tracked && has('-u --update'))) continue;
    const staged = { ...change, tracked: true, staged: true, edited: false, inConflict: false };
    step.repository.predicted.set(change.path, staged);
  }
}

export async function commit(step: Step): Promise<void> {
  const { repository } = step;
  const { has, operands } = parseFlags(step.args, {
    valued:
      '-m -F -C -c -t --message --file --author --date --fixup --squash --template --trailer --cleanup --reuse-message',
  });
  if (has('--dry-run -p --patch --interactive') || isVague(operands)) return;
  const takesWorkingFile = has('-a --all') || operands.length > 0;
  let isAny = has('--allow-empty');
  for (const change of await repository.changes(scopeOf(step, operands))) {
    if (!change.tracked || !(change.staged || (takesWorkingFile && change.edited))) continue;
    const edited = change.edited && !takesWorkingFile;
    repository.predicted.set(change.path, {
      ...change,
      staged: false,
      edited,
      isNew: false,
      committed: true,
    });
    isAny = true;
  }
  if (isAny && !has('--amend')) repository.newCommits++;
}

/** As `git reset` and `git restore --staged` do. The working files stay as they are. */
export async function unstage(step: Step, scope = scopeOf(step)): Promise<void> {
  for (const change of await step.repository.changes(scope)) {
    if (!change.tracked) continue;
    const edited = !change.isMissing && (change.edited || change.staged);
    step.repository.predicted.set(change.path, {
      ...change,
      tracked: !change.isNew,
      staged: false,
      edited,
    });
  }
}

/** As `git rm --cached` does. */
export async function untrack({ repository }: Step, scope: Scope): Promise<void> {
  for (const change of await repository.changes(scope)) {
    const edited = !change.isMissing;
    repository.predicted.set(change.path, { ...change, tracked: false, staged: false, edited });
  }
}
