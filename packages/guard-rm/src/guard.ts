import type { AnswerOf, Context, InputOf } from '@hooks/core';
import { commandLine } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import type { Options } from './options.ts';
import { destroys, makesOrMoves, mayDiscard } from './triage.ts';

export type Call = InputOf<'beforeBash'>;

/** Runs before every shell command, so whatever an ordinary one does not need loads on demand. */
export async function guard(
  call: Call,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const all = await readingOf(call, context);
  for (const invocation of all) context.note('runs', commandLine(invocation));
  const invocations = all.filter(({ elsewhere }) => !elsewhere);
  const effects = invocations.flatMap((invocation) => invocation.effects);

  let verdict: AnswerOf<'beforeBash'>;
  if (effects.some(destroys) || invocations.some(mayDiscard)) {
    const { decide } = await import('./decide.ts');
    verdict = await decide(call, invocations, options, context);
  } else {
    context.note('rule', 'nothing is deleted, overwritten or discarded');
  }
  if (!context.dryRun && effects.some(makesOrMoves)) {
    (await import('./scratch/journal.ts')).record(call.session_id, effects);
  }
  return verdict;
}
