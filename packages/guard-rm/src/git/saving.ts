import type { Scope } from './repository.ts';
import { isVague, scopeOf, type Step } from './step.ts';

export async function add(step: Step<'add'>): Promise<void> {
  const { has, operands } = step.git;
  if (has('dry-run', 'intent-to-add', 'patch', 'interactive', 'edit') || isVague(operands)) return;
  if (operands.length === 0 && !has('all', 'update')) return;
  if (!has('update')) step.movedTo.clear();
  for (const change of await step.repository.changes(scopeOf(step, operands))) {
    if (!change.edited || (!change.tracked && has('update'))) continue;
    step.repository.update(change, {
      tracked: true,
      staged: true,
      edited: false,
      inConflict: false,
    });
  }
}

export async function commit(step: Step<'commit'>): Promise<void> {
  const { repository } = step;
  const { has, operands } = step.git;
  if (has('dry-run', 'patch', 'interactive') || isVague(operands)) return;
  const takesWorkingFile = has('all') || operands.length > 0;
  let isAny = has('allow-empty');
  for (const change of await repository.changes(scopeOf(step, operands))) {
    if (!change.tracked || !(change.staged || (takesWorkingFile && change.edited))) continue;
    const edited = change.edited && !takesWorkingFile;
    repository.update(change, { staged: false, edited, isNew: false, committed: true });
    isAny = true;
  }
  if (isAny && !has('amend')) repository.newCommits++;
}

/** As `git reset` and `git restore --staged` do. The working files stay as they are. */
export async function unstage(step: Step, scope = scopeOf(step)): Promise<void> {
  for (const change of await step.repository.changes(scope)) {
    if (!change.tracked) continue;
    const edited = !change.isMissing && (change.edited || change.staged);
    step.repository.update(change, { tracked: !change.isNew, staged: false, edited });
  }
}

/** As `git rm --cached` does. */
export async function untrack({ repository }: Step, scope: Scope): Promise<void> {
  for (const change of await repository.changes(scope)) {
    const edited = !change.isMissing;
    repository.update(change, { tracked: false, staged: false, edited });
  }
}
