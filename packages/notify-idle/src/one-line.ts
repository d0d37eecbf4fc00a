import { printable, redactSecrets, shorten } from '@hooks/core';

/** The start of a text, without secrets, line breaks or control characters. */
export function oneLine(text: string, length = 200): string {
  return printable(shorten(redactSecrets(text).replaceAll(/\s+/g, ' ').trim(), length));
}
