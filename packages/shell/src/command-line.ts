import type { Invocation } from './types.ts';
import { display } from './word.ts';

const SHOWN_ARGUMENTS = 12;
const SHOWN_CHARACTERS = 200;

/** An invocation as a short line, for a message. */
export function commandLine({ name, args }: Invocation): string {
  const words = [name, ...args.slice(0, SHOWN_ARGUMENTS)].map(display);
  // A long word is left out whole: half a secret might not be recognised and redacted.
  const shown = words.map((text) => (text.length > SHOWN_CHARACTERS ? '…' : text));
  return shown.join(' ') + (args.length > SHOWN_ARGUMENTS ? ' …' : '');
}
