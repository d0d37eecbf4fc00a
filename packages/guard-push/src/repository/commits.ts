import { parseFlags, type Word } from '@hooks/shell';
import type { Addition, Removal } from '../secrets/draft.ts';
import { pathspecOf } from '../secrets/pathspec.ts';
import { enter } from './branches.ts';
import type { Step } from './replay.ts';

const COMMIT_VALUED =
  '-m -F -C -c -t --message --file --author --date --template --fixup --squash --trailer --cleanup --reuse-message --reedit-message';

export function add(step: Step): void {
  const { operands, has } = parseFlags(step.args);
  if (has('-n --dry-run') || (operands.length === 0 && !has('-A --all -u --update'))) return;
  const takes = has('-u --update') ? 'tracked' : has('-f --force') ? 'ignored' : 'untracked';
  stage(step, takes, operands);
}

export function remove(step: Step): void {
  const { operands, has } = parseFlags(step.args);
  if (!has('-n --dry-run') && operands.length > 0)
    unstage(step, has('--cached') ? 'untracked' : 'deleted', operands);
}

export function restore(step: Step): void {
  const { operands, has } = parseFlags(step.args, { valued: '-s --source' });
  if (has('-S --staged')) unstage(step, 'unstaged', operands);
}

export function commit(step: Step): void {
  const { repository, cwd } = step;
  const { operands, has } = parseFlags(step.args, { valued: COMMIT_VALUED });
  if (has('--dry-run')) return;
  if (has('-a --all') || operands.length > 0) stage(step, 'tracked', operands);
  if (has('--amend')) moveHead(step, 'HEAD^');
  const only = pathspecOf(has('-i --include --amend') ? [] : operands, cwd, repository.root);
  const { commits, drafts } = repository.head;
  repository.head = { commits, drafts: [...drafts, { ...repository.staging, only }] };
}

export function reset(step: Step): void {
  const { repository } = step;
  const { operands, beforeDashes, has } = parseFlags(step.args);
  const [first, ...rest] = operands;
  const isRevision =
    first !== undefined &&
    (beforeDashes === undefined ? mayBeRevision(first, step) : beforeDashes > 0);
  const paths = isRevision ? rest : operands;
  if (isRevision && paths.length === 0) moveHead(step, first.text);
  if (has('--hard')) repository.staging = { ...repository.staging, isFromDisk: false, steps: [] };
  else if (!has('--soft')) unstage(step, 'unstaged', paths);
}

function mayBeRevision({ text, value }: Word, { repository, args }: Step): boolean {
  const hasMode = parseFlags(args).has('--soft --mixed --hard --keep --merge');
  return hasMode || value === undefined || repository.isRevision(text);
}

/** `git merge`, `cherry-pick` and `rebase` bring in what other commits hold. */
export function combine(step: Step): void {
  const { subcommand, args, repository } = step;
  const { operands, has } = parseFlags(args, { valued: '-m -s -X -F --onto --exec --strategy' });
  const names = operands.map(({ text }) => text);
  const tips = names.map((name) => {
    const tip = repository.tipOf(name);
    const isPicked = subcommand === 'cherry-pick' && !name.includes('..');
    return isPicked ? { ...tip, commits: tip.commits.map((id) => `${id}^!`) } : tip;
  });
  if (has('--continue')) commit({ ...step, args: [] });
  if (subcommand === 'rebase' && has('--continue --skip --abort') && repository.rebasing) {
    if (!has('--abort')) tips.push(repository.head);
    repository.switchTo(repository.rebasing);
  } else if (subcommand === 'rebase' && names[1] !== undefined) {
    enter(repository, names[1]);
  }
  tips.unshift(repository.head);
  repository.head = {
    commits: [...new Set(tips.flatMap(({ commits }) => commits))],
    drafts: [...new Set(tips.flatMap(({ drafts }) => drafts))],
  };
}

/** What the dropped commits held stays staged, so it now counts as a change from the new HEAD. */
function moveHead({ repository }: Step, revision: string): void {
  const tip = repository.tipOf(revision);
  const [base = repository.staging.base] = repository.head.drafts.length > 0 ? [] : tip.commits;
  repository.head = tip;
  repository.staging = { ...repository.staging, base };
}

function stage(step: Step, takes: Addition['takes'], paths: readonly Word[]): void {
  const { repository, cwd, files } = step;
  append(step, { takes, pathspec: pathspecOf(paths, cwd, repository.root), ...files });
}

function unstage(step: Step, leaves: Removal['leaves'], paths: readonly Word[]): void {
  append(step, { leaves, pathspec: pathspecOf(paths, step.cwd, step.repository.root) });
}

function append({ repository }: Step, change: Addition | Removal): void {
  repository.staging = { ...repository.staging, steps: [...repository.staging.steps, change] };
}
