import {
  ask,
  deny,
  firstFew,
  messageOf,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { shown, summaryOf } from './messages.ts';
import type { Options } from './options.ts';
import { objectionsTo, secretsObjection, unscanned, type Objection } from './policy.ts';
import type { Push } from './push/predict.ts';
import { pushesIn } from './pushes.ts';
import { outgoingSecrets } from './secrets/outgoing.ts';

const SHOWN_REASONS = 5;

export async function judge(
  call: InputOf<'beforeBash'>,
  invocations: readonly Invocation[],
  options: Options,
  { note, env }: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const pushes = await pushesIn(call, invocations, env);
  for (const { remote, updates } of pushes) {
    for (const update of updates) note('pushes', summaryOf(update, remote));
  }

  const objections = pushes.flatMap((push) => objectionsTo(push, options));
  const refusals = objections.filter(({ verdict }) => verdict === 'deny');
  if (refusals.length === 0) {
    // First, because a secret is what the user is least likely to know of.
    for (const push of pushes) objections.unshift(...(await scan(push)));
  }
  for (const { rule } of objections) note('rule', rule);

  if (refusals.length > 0) return deny(reasonFor(refusals));
  if (objections.length > 0) {
    const permits = new Set(objections.map(({ permit }) => permit));
    return ask(reasonFor(objections), permits.size === 1 ? objections[0]?.permit : undefined);
  }
  note('rule', 'no push changes a protected branch unasked, forces blindly or sends a secret');
  return undefined;
}

async function scan(push: Push): Promise<Objection[]> {
  try {
    const findings = await outgoingSecrets(push);
    return findings.length > 0 ? [secretsObjection(findings)] : [];
  } catch (error) {
    return [unscanned(messageOf(error))];
  }
}

function reasonFor(objections: readonly Objection[]): string {
  const reasons = [...new Set(objections.map(({ reason }) => shown(reason)))];
  return firstFew(reasons, SHOWN_REASONS, (count) => `And ${count} more.`).join('\n');
}
