import { dirname, relative } from 'node:path';
import { ask, counted, fileOf, type Context, type InputOf, type Objection } from '@hooks/core';
import { findCheckout, realPathOf } from '@hooks/repo';
import { gitOperation, isGit, pathFrom, type Invocation } from '@hooks/shell';
import { disk, portable } from '@hooks/shell/node';

import { kindOf, mayBeMigration, mayChangeMigrations } from './names.ts';
import { shippedAmong } from './shipped.ts';

interface Change {
  /** Absolute: a file, or a folder with all that it holds. */
  readonly path: string;
  readonly onlyAdds?: boolean;
}

export async function judgeEdit(
  input: InputOf<'beforeWrite'>,
  context: Context,
): Promise<Objection | undefined> {
  const path = fileOf(input);
  if (!mayBeMigration(path)) return undefined;
  const {
    old_string: before,
    new_string: after,
    content,
  } = input.tool_input as Record<string, string | undefined>;
  const kept = (before ?? disk.read(path) ?? '').split('\n').map((line) => line.trim());
  const added = new Set((after ?? content ?? '').split('\n').map((line) => line.trim()));
  return judgeChanges(
    [{ path, onlyAdds: kept.every((line) => !line || added.has(line)) }],
    context,
  );
}

export function judgeShellChanges(
  invocations: readonly Invocation[],
  context: Context,
): Promise<Objection | undefined> {
  const changes = invocations.filter(mayChangeMigrations).flatMap((invocation) => [
    ...gitChanges(invocation),
    ...invocation.effects.flatMap(({ kind, path, recursive }) => {
      if (path === undefined || /^(?:read|create|copy)$/.test(kind)) return [];
      const keepsContent = kind === 'delete' && !recursive && disk.stat(path)?.kind === 'directory';
      return keepsContent ? [] : { path, onlyAdds: kind === 'append' };
    }),
  ]);
  return judgeChanges(changes, context);
}

function gitChanges(invocation: Invocation): Change[] {
  const call = gitOperation(invocation);
  if (!isGit(call, 'rm', 'mv')) return [];
  const { operands, has } = call;
  // `git rm -r --cached .` is how people make git forget ignored files, before adding the rest again.
  if (has('dry-run') || (has('cached') && operands[0]?.text === '.')) return [];
  const sources = call.subcommand === 'mv' ? operands.slice(0, -1) : operands;
  return sources
    .flatMap((source) => pathFrom(call.cwd, source).value ?? [])
    .map((path) => ({ path }));
}

async function judgeChanges(
  changes: readonly Change[],
  { note }: Context,
): Promise<Objection | undefined> {
  const [first] = changes;
  // From the parent: removing a whole clone changes no history.
  const checkout = first && findCheckout(dirname(first.path));
  if (!checkout) return undefined;
  const paths = changes.flatMap(({ path, onlyAdds }) => {
    const inside = portable(relative(checkout.root, realPathOf(path)));
    // New changesets are appended to a Liquibase changelog.
    return inside === '' || inside.startsWith('../') || (onlyAdds && kindOf(inside) === 'changelog')
      ? []
      : inside;
  });
  const shipped = paths.length > 0 ? await shippedAmong(checkout, paths) : undefined;
  const [file, ...others] = shipped?.files ?? [];
  note(
    'rule',
    file
      ? `${file} is on ${shipped?.branch}: ask`
      : 'no migration of the default branch changes: nothing',
  );
  if (file === undefined) return undefined;
  const subject =
    others.length > 0
      ? `${file} and ${counted(others.length, 'other migration')} are`
      : `${file} is`;
  return ask(
    `${subject} already on ${shipped?.branch}.\n` +
      'A database that has run a migration never runs it again, so a change to it splits their histories.\n' +
      'Add a new migration instead.',
  );
}
