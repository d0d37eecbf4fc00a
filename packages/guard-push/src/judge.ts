import {
  ask,
  deny,
  gravest,
  isRecord,
  knownSecretsOf,
  messageOf,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import { gitOperation, isGit, type Invocation } from '@hooks/shell';
import { mergeBy, mergeByTool } from './merges.ts';
import { shown, summaryOf } from './messages.ts';
import type { Options } from './options.ts';
import {
  commitObjections,
  gistObjection,
  mergeObjections,
  objectionsTo,
  secretsObjection,
  unscanned,
  type Objection,
} from './policy.ts';
import type { Push } from './push/predict.ts';
import { pushesIn } from './pushes.ts';
import { folderPublishedBy, secretsInGist } from './secrets/gh.ts';
import { outgoingSecrets } from './secrets/outgoing.ts';

export async function judge(
  call: InputOf<'beforeBash'>,
  invocations: readonly Invocation[],
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const { note } = context;
  const isPushing = invocations.some(
    (each) => isGit(gitOperation(each), 'push') || folderPublishedBy(each),
  );
  const pushes = isPushing ? await pushesIn(call, invocations, context.env) : [];
  for (const { remote, updates } of pushes) {
    for (const update of updates) note('pushes', summaryOf(update, remote));
  }

  const objections: Objection[] = [];
  for (const push of pushes.filter(({ isToNewRepository }) => !isToNewRepository))
    objections.push(...(await objectionsTo(push, options)));
  for (const invocation of invocations) {
    const inGist = await secretsInGist(invocation, () => knownSecretsOf(context));
    if (inGist.length > 0) objections.push(gistObjection(inGist));
    objections.push(...(await commitObjections(invocation)));
    objections.push(...(await mergeObjections(mergeBy(invocation), options, context)));
  }
  if (!objections.some(({ verdict }) => verdict === 'deny')) {
    // First, because a secret is what the user is least likely to know of.
    for (const push of pushes) objections.unshift(...(await scan(push, context)));
  }
  if (objections.length === 0) {
    const rule = 'no push changes a protected branch unasked, forces blindly or sends a secret';
    note('rule', isPushing ? rule : 'nothing is pushed');
  }
  return verdictOn(objections, context);
}

export async function judgeTool(
  { tool_name, tool_input }: InputOf<'beforeMcp'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeMcp'>> {
  const merge = mergeByTool(tool_name, isRecord(tool_input) ? tool_input : {});
  return verdictOn(await mergeObjections(merge, options, context), context);
}

function verdictOn(objections: readonly Objection[], { note }: Context): AnswerOf<'beforeBash'> {
  for (const { rule } of objections) note('rule', rule);
  return gravest(
    objections.map(({ verdict, reason, permit, repeatable }) =>
      verdict === 'deny' ? deny(shown(reason)) : ask(shown(reason), permit, { repeatable }),
    ),
  );
}

async function scan(push: Push, context: Context): Promise<Objection[]> {
  try {
    const findings = await outgoingSecrets(push, context);
    return findings.length > 0 ? [secretsObjection(findings)] : [];
  } catch (error) {
    return [unscanned(messageOf(error))];
  }
}
