import {
  firstTime,
  isRecord,
  output,
  tellModel,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import type { KnownSecrets } from '@hooks/secrets';
import { knownFor } from './known.ts';
import type { Options } from './options.ts';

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

/** Gives the very same value where it holds no secret. */
function maskWithin(value: unknown, known: KnownSecrets): unknown {
  if (typeof value === 'string') return known.mask(value);
  if (!Array.isArray(value) && !isRecord(value)) return value;
  const before = Object.entries(value);
  const after = before.map(([key, each]) => [key, maskWithin(each, known)] as const);
  if (after.every(([, each], at) => each === before[at]?.[1])) return value;
  return Array.isArray(value) ? after.map(([, each]) => each) : Object.fromEntries(after);
}
