import {
  firstTime,
  isRecord,
  output,
  tellModel,
  tellUser,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import type { KnownSecrets } from '@hooks/secrets';
import { describeSecret, knownFor } from './known.ts';
import type { Options } from './options.ts';
import { Places } from './places.ts';

const EXPLANATION =
  'A mark of the form [redacted:NAME] stands for the value of the secret NAME. The real value is in place, and only this output is masked. Programs can use it through its variable.';

/** Replaces the known values in what a tool returned, before the model sees it. */
export function maskOutput(
  { tool_response, session_id }: InputOf<'postToolUse'>,
  options: Options,
  context: Context,
): AnswerOf<'postToolUse'> {
  const masked = maskWithin(tool_response, knownFor(options, context));
  if (masked === tool_response) return undefined;
  const isNew = !context.dryRun && firstTime('guard-files', session_id, 'mark');
  return [output({ updatedToolOutput: masked }), isNew ? tellModel(EXPLANATION) : undefined];
}

/** The client lets no hook change the output of a failed call. */
export function warnOfShown(
  { error, session_id }: InputOf<'postToolUseFailure'>,
  options: Options,
  context: Context,
): AnswerOf<'postToolUseFailure'> {
  const shown = knownFor(options, context)
    .find(error)
    .map((secret) => describeSecret(secret, new Places(context)));
  const news = [...new Set(shown)].filter(
    (secret) => context.dryRun || firstTime('guard-files', session_id, secret),
  );
  if (news.length === 0) return undefined;
  return tellUser(
    `guard-files: the model has seen ${news.join(', ')} in the output of a failed call, which cannot be masked. Rotate ${news.length > 1 ? 'them' : 'it'}.`,
  );
}

/** Gives the very same value where it holds no secret. */
function maskWithin(value: unknown, known: KnownSecrets): unknown {
  if (typeof value === 'string') return known.mask(value);
  if (!Array.isArray(value) && !isRecord(value)) return value;
  const before = Object.entries(value);
  const after = before.map(([key, each]) => [key, maskWithin(each, known)] as const);
  if (after.every(([, each], at) => each === before[at]?.[1])) return value;
  return Array.isArray(value) ? after.map(([, each]) => each) : Object.fromEntries(after);
}
