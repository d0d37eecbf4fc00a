import type { Word } from '../types.ts';
import { entryOf } from '../word.ts';

const LETTERS: Record<string, string> = {
  a: 'allexport',
  c: 'command',
  e: 'errexit',
  f: 'noglob',
  n: 'noexec',
  s: 'stdin',
  u: 'nounset',
};

/** Reads the options of `set`, or of a shell's command line. */
export function readOptions(
  args: readonly Word[],
  current: readonly string[] = [],
): { options: string[]; operands: Word[] } {
  const options = new Set(current);
  let at = 0;
  for (let text = args[at]?.text; text && /^[-+]/.test(text); text = args[at]?.text) {
    at++;
    if (text === '--' || text === '-') break;
    if (text === '--rcfile' || text === '--init-file') at++;
    for (const letter of text.startsWith('--') ? '' : text.slice(1)) {
      const name = letter === 'o' || letter === 'O' ? args[at++]?.text : entryOf(LETTERS, letter);
      if (name) options[text.startsWith('-') ? 'add' : 'delete'](name);
    }
  }
  return { options: [...options], operands: args.slice(at) };
}
