// What reaches the model by ways that no hook can change. The user is told, once for each secret.
import {
  attempt,
  fieldOf,
  firstTime,
  tellUser,
  type Context,
  type InputOf,
  type VerdictOf,
} from '@hooks/core';
import { recordsFromEnd } from '@hooks/repo';
import { describeSecret, knownFor } from './known.ts';
import type { Options } from './options.ts';
import { Places } from './places.ts';

type Warning = VerdictOf<'tellUser'> | undefined;

export function warnOfFailure(
  { error, session_id }: InputOf<'postToolUseFailure'>,
  options: Options,
  context: Context,
): Warning {
  return warnOf(
    { text: error, where: 'the output of a failed call', session_id },
    options,
    context,
  );
}

/** The client itself shows the model files attached with `@`, and changes to files that it has read. */
export function warnOfAttachments(
  { transcript_path, session_id }: InputOf<'stop'>,
  options: Options,
  context: Context,
): Warning {
  const text = attempt(() => latestAttachments(transcript_path)) ?? '';
  return warnOf({ text, where: 'a file that the client attached', session_id }, options, context);
}

/** Those of two turns, as the client may write the last of a turn's records after Stop. */
function latestAttachments(transcript: string): string {
  const texts: string[] = [];
  let prompts = 0;
  for (const { attachment, type, message } of recordsFromEnd(transcript)) {
    if (type === 'user' && typeof fieldOf(message, 'content') === 'string' && ++prompts === 2)
      break;
    if (/file/.test(String(fieldOf(attachment, 'type')))) texts.push(JSON.stringify(attachment));
  }
  return texts.join('\n');
}

function warnOf(
  { text, where, session_id }: Record<'text' | 'where' | 'session_id', string>,
  options: Options,
  context: Context,
): Warning {
  const found = text === '' ? [] : knownFor(options, context).find(text);
  const secrets = [
    ...new Set(found.map((secret) => describeSecret(secret, new Places(context)))),
  ].filter((secret) => context.dryRun || firstTime('guard-files', session_id, secret));
  if (secrets.length === 0) return undefined;
  return tellUser(
    `guard-files: the model has seen ${secrets.join(', ')} in ${where}, which cannot be masked. Rotate ${secrets.length > 1 ? 'them' : 'it'}.`,
  );
}
