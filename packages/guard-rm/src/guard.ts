import type { AnswerOf, Context, InputOf } from '@hooks/core';
import { commandLine } from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import { decide } from './decide.ts';
import { rewritesHistory } from './git/rewrite.ts';
import type { Options } from './options.ts';
import { destroys, mayDiscard } from './triage.ts';

export async function guard(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const all = await readingOf(call, context);
  for (const invocation of all) context.note('runs', commandLine(invocation));
  const invocations = all.filter(({ elsewhere }) => !elsewhere);
  const effects = invocations.flatMap((invocation) => invocation.effects);

  if (effects.some(destroys) || invocations.some(mayDiscard) || invocations.some(rewritesHistory))
    return decide(call, invocations, options, context);
  context.note('rule', 'nothing is deleted, overwritten or discarded');
  return undefined;
}
