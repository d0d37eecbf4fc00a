import { expandBraces } from '../bash/braces.ts';
import { matcher } from '../bash/pattern.ts';
import { type Place, type Session } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import { glob } from './glob.ts';

/** Expands patterns as Node's glob libraries do: with braces, `**`, and `!` to leave out. */
export function expandPatterns(
  patterns: readonly Word[],
  place: Place,
  { budget }: Session,
): Word[] {
  const excluded = patterns
    .filter(({ text }) => text.startsWith('!'))
    .map(({ text }) => matcher(text.slice(1)));
  return patterns
    .filter(({ text }) => !text.startsWith('!'))
    .flatMap((pattern) => {
      const { text } = pattern;
      if (pattern.bulk || !/[*?{]/.test(text)) return [pattern];
      return expandBraces([{ type: 'Literal', text, value: text, pos: 0, end: 0 }]).flatMap(
        (parts) => glob(word(parts[0]?.text ?? '', pattern), place, budget, { globstar: true }),
      );
    })
    .filter(({ text }) => !excluded.some((matches) => matches(text)));
}
