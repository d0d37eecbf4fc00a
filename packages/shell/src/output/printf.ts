import { checkSize } from '../limits.ts';
import type { Word } from '../types.ts';
import { entryOf, joinWords, quote, UNKNOWN, word } from '../word.ts';

const ESCAPES: Record<string, string> = { n: '\n', t: '\t', r: '\r', 0: '\0', '\\': '\\' };

export function unescape(text: string): string {
  return text.replace(/\\(.)/gs, (escape, letter: string) => entryOf(ESCAPES, letter) ?? escape);
}

export function echo(args: readonly Word[]): Word {
  const start = [...args, word('')].findIndex(({ text }) => !/^-[neE]+$/.test(text));
  const [{ text: flags }, line] = [joinWords(args.slice(0, start)), joinWords(args.slice(start))];
  const text = flags.includes('e') ? unescape(line.text) : line.text;
  return word(flags.includes('n') ? text : `${text}\n`, line);
}

/** What `printf` prints. It repeats its format until the values are used up. */
export function format(args: readonly Word[]): Word {
  const [template, ...values] = args[0]?.text === '--' ? args.slice(1) : args;
  let used = 0;
  const convert = (_: string, width: string, kind: string): string => {
    if (kind === '%') return '%';
    const value = values[used++]?.text ?? '';
    if (/^0\d$/.test(width) && kind === 'd') return value.padStart(Number(width), '0');
    if (width || !'sdiqb'.includes(kind)) return UNKNOWN;
    return kind === 'q' ? quote(value) : kind === 'b' ? unescape(value) : value;
  };
  let text = '';
  do {
    text += unescape(template?.text ?? '').replace(/%([-+ #\d.]*)([a-zA-Z%])/g, convert);
    checkSize('an output', text.length);
  } while (used > 0 && used < values.length);
  return word(text, joinWords(args));
}
