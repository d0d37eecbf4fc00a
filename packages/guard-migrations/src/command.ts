import type { Context, InputOf } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import { testRunnerOf } from '@hooks/targets';
import { mayChangeMigrations } from './history/names.ts';
import { launchOf, mayRemoveVolume } from './launch.ts';
import { oneLinerOf } from './one-liners.ts';
import type { Options } from './options.ts';
import { namesMigration } from './own-scripts.ts';
import { gravest, type Objection } from './policy.ts';

/** Reads the command, and loads the rest only if a database or a migration file comes up. */
export async function judgeCommand(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const invocations = await readingOf(call, context);
  for (const { program } of invocations) if (program) context.note('invocation', program);

  const oneLiners = new Map<Invocation, string>();
  for (const invocation of invocations) {
    const code = await oneLinerOf(invocation);
    if (code) oneLiners.set(invocation, code);
  }
  const mayReachDatabase =
    oneLiners.size > 0 ||
    invocations.some(
      (each) =>
        launchOf(each) ?? testRunnerOf(each) ?? (namesMigration(each) || mayRemoveVolume(each)),
    );
  const onDatabases = mayReachDatabase
    ? await (
        await import('./resolver.ts')
      ).judgeDatabases(call, invocations, oneLiners, options, context)
    : undefined;
  if (onDatabases?.kind === 'deny') return onDatabases;

  const suspects = invocations.filter(mayChangeMigrations);
  const onHistory =
    suspects.length > 0
      ? await (await import('./history/changes.ts')).judgeShellChanges(suspects, context)
      : undefined;
  return gravest([onDatabases, onHistory]);
}
