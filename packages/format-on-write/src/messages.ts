import { firstTime, shorten, tellUser, type VerdictOf } from '@hooks/core';
import type { Outcome } from './outcome.ts';

export function syntaxFact(path: string, outcome: Outcome): string | undefined {
  if (outcome.kind !== 'syntaxError') return undefined;
  const cause = shorten(outcome.message, 200);
  return `${path}:${outcome.line} was not formatted because of a syntax error: ${cause}`;
}

/** The same cause is told once in a conversation, however many files it holds up. */
export function failureNotice(
  session: string,
  path: string,
  outcome: Outcome,
): VerdictOf<'tellUser'> | undefined {
  if (outcome.kind !== 'failed') return undefined;
  if (!firstTime(session, 'format-on-write', outcome.message.replaceAll(path, '')))
    return undefined;
  return tellUser(`format-on-write left ${path} as it is. ${shorten(outcome.message, 500)}`);
}
