import {
  firstTime,
  output,
  tellModel,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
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
  const masked = knownFor(options, context).mask(tool_response);
  if (masked === tool_response) return undefined;
  const isNew = !context.dryRun && firstTime('guard-files', session_id, 'mark');
  return [output({ updatedToolOutput: masked }), isNew ? tellModel(EXPLANATION) : undefined];
}
