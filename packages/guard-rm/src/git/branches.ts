import { parseFlags } from '@hooks/shell';
import { unknowable } from '../policy/unknown.ts';
import { leaveCommits } from './commits.ts';
import type { Step } from './step.ts';

export async function branch(step: Step): Promise<void> {
  const { repository, invocation } = step;
  const { has, flags, operands } = parseFlags(step.args);
  const isForced = has('-D -f --force');
  if (has('-d -D --delete')) {
    if (!isForced || has('-r --remotes')) return;
    for (const name of operands) {
      if (name.value === undefined) {
        const safeWay = '`git branch -d` deletes only what is merged.';
        step.findings.push(unknowable(invocation, 'force the deletion of branches', name, safeWay));
      } else if (name.value !== repository.branch) {
        await leaveCommits(step, name.value, await repository.resolve(`refs/heads/${name.value}`));
      }
    }
    return;
  }

  const [name, start] = operands;
  if (has('-m -M -c -C --move --copy')) {
    await repository.keep(start && name);
    const replaced = (start ?? name)?.value;
    if (!has('-M -C -f --force') || replaced === undefined) return;
    return leaveCommits(step, replaced, await repository.resolve(`refs/heads/${replaced}`));
  }
  const isCreating = flags.every((flag) =>
    /^(?:-[fqt]|--(?:force|quiet|(?:no-)?track))$/.test(flag.name),
  );
  if (name?.value === undefined || !isCreating) return;
  const existing = await repository.resolve(`refs/heads/${name.value}`);
  if (existing === undefined) return repository.keep(start);
  if (isForced && name.value !== repository.branch) {
    await leaveCommits(step, name.value, existing, await repository.resolve(start));
  }
}

export async function tag({ args, repository }: Step): Promise<void> {
  const { has, operands } = parseFlags(args, { valued: '-m -F -u --message --file' });
  if (operands.length > 0 && !has('-d --delete -l --list -v --verify'))
    await repository.keep(operands[1]);
}

export async function merge({ args, repository }: Step): Promise<void> {
  for (const merged of parseFlags(args, { valued: '-m -F -s -X --message' }).operands) {
    await repository.keep(merged);
  }
}

export async function push({ args, repository }: Step): Promise<void> {
  const { has, operands } = parseFlags(args, { valued: '-o --push-option --repo' });
  if (has('-n --dry-run')) return;
  if (operands.length < 2) return repository.keep();
  for (const { text } of has('-d --delete') ? [] : operands.slice(1)) {
    const source = text.replace(/^\+|:.*/g, '');
    if (source) await repository.keep(source);
  }
}

export function fetch({ repository }: Step): Promise<void> {
  repository.hasFetched = true;
  return Promise.resolve();
}
