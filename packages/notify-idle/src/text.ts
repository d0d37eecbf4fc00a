import { knownSecretsOf, printable, redactSecrets, shorten, type Context } from '@hooks/core';

/** Far more than is shown, so that a secret at the edge is still seen whole. */
const EXAMINED = 8000;

/** The start of a text, without secrets, line breaks or control characters. */
export function oneLine(text: string, length = 200): string {
  const start = redactSecrets(text.trimStart().slice(0, EXAMINED));
  return printable(shorten(start.replaceAll(/\s+/g, ' ').trim(), length));
}

/** The same for the agent's words and commands, which may hold the value of one of the user's secrets. */
export function detailOf(text: string, context: Context): string {
  return text && oneLine(knownSecretsOf(context).mask(text));
}

export function escapeMarkup(text: string): string {
  return text.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
}
