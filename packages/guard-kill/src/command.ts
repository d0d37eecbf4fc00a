import { gravest, type Context, type InputOf, type Objection } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { invocationsOf, readingOf } from '@hooks/shell/node';
import { killerOf } from './killers.ts';
import { listingOf } from './listings.ts';
import type { Options } from './options.ts';
import { verdictFor } from './policy.ts';
import { systemOf } from './system.ts';

const hasUnknown = ({ args }: Invocation): boolean => args.some(({ value }) => value === undefined);

export async function judgeCommand(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  let kills = (await readingOf(call, context)).filter(killerOf);
  if (kills.length === 0) return undefined;
  const system = await systemOf(context);

  // The shared reading does not know what `lsof -ti :3000` prints, so this one is told.
  let isListed = false;
  if (kills.some((kill) => hasUnknown(kill) || kill.input)) {
    const outputOf = (invocation: Invocation): Promise<string | undefined> | undefined => {
      const listing = listingOf(invocation, system);
      isListed ||= listing !== undefined;
      return listing;
    };
    kills = (await invocationsOf(call, { env: context.env, outputOf })).filter(killerOf);
  }

  const verdicts = [];
  for (const kill of kills) {
    const pids = await killerOf(kill)?.(kill, system);
    if (pids === undefined) continue;
    const isUnclear =
      isListed && kill.args.some((arg) => arg.value === undefined && arg.source !== '$!');
    const found = { kill, pids, isUnclear, session: call.session_id };
    verdicts.push(await verdictFor(found, system, options, context));
  }
  return gravest(verdicts);
}
