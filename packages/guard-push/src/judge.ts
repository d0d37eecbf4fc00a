import { gravest, type Context, type Objection } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import type { ShellCall } from '@hooks/shell/node';
import { gistFilesOf, mergeBy } from './forges.ts';
import type { Options } from './options.ts';
import * as policy from './policy.ts';
import { pushesIn } from './pushes.ts';

export async function judge(
  call: ShellCall,
  reading: readonly Invocation[],
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const pushes = await pushesIn(call, reading, context.env);
  const objections: (Objection | undefined)[] = [];
  for (const push of pushes)
    objections.push(...(await policy.pushObjections(push, options, context)));
  for (const each of reading) {
    objections.push(
      await policy.uploadObjection('This gist', await gistFilesOf(each), each.cwd.text, context),
      await policy.commitObjection(each, context),
      await policy.mergeObjection(mergeBy(each), options, context),
    );
  }
  // First, because a secret is what the user is least likely to know of.
  if (!objections.some((each) => each?.kind === 'deny'))
    for (const push of pushes) objections.unshift(await policy.secretsObjection(push, context));
  if (!objections.some(Boolean)) {
    const rule = 'no push changes a protected branch unasked, forces blindly or sends a secret';
    context.note('rule', pushes.length > 0 ? rule : 'nothing is pushed');
  }
  return gravest(objections);
}
