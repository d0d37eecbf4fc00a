// Finds many strings in one pass. Each is indexed by the 4-letter pieces of its first and its last
// 8 letters, so it is enough to look at every fifth place of a text. A regular expression of a
// thousand alternatives takes a hundred times as long.

import { MIN_LENGTH } from './values.ts';

const PIECE = 4;
const STRIDE = MIN_LENGTH - PIECE + 1;
const HASH_BITS = 18;

export interface Match<Item> {
  readonly start: number;
  readonly end: number;
  readonly item: Item;
}

interface Entry<Item> {
  readonly needle: string;
  /** Where the indexed piece starts in the needle. */
  readonly offset: number;
  readonly item: Item;
  readonly next: Entry<Item> | undefined;
}

/** Gives a search for these strings. It finds one that was wrapped over lines too. */
export function searchFor<Item>(
  needles: ReadonlyMap<string, Item>,
): (text: string) => Match<Item>[] {
  const entries: Entry<Item>[] = [];
  const table = new Int32Array(2 ** HASH_BITS);
  for (const [needle, item] of needles) {
    for (const window of new Set([0, needle.length - MIN_LENGTH])) {
      for (let offset = window; offset < window + STRIDE; offset++) {
        const hash = hashAt(needle, offset);
        const number = table[hash];
        const next = number ? entries[number - 1] : undefined;
        table[hash] = entries.push({ needle, offset, item, next });
      }
    }
  }

  return (text) => {
    const matches: Match<Item>[] = [];
    for (let at = 0; at + PIECE <= text.length; at += STRIDE) {
      const number = table[hashAt(text, at)];
      if (!number) continue;
      for (let entry = entries[number - 1]; entry; entry = entry.next) {
        const end = follow(text, at, entry, 1);
        const before = end === undefined ? undefined : follow(text, at, entry, -1);
        if (end !== undefined && before !== undefined)
          matches.push({ start: before + 1, end, item: entry.item });
      }
    }
    return matches.sort((a, b) => a.start - b.start || b.end - a.end);
  };
}

function hashAt(text: string, at: number): number {
  const piece =
    text.charCodeAt(at) ^
    (text.charCodeAt(at + 1) << 8) ^
    (text.charCodeAt(at + 2) << 16) ^
    (text.charCodeAt(at + 3) << 24);
  return Math.imul(piece, 0x9e3779b1) >>> (32 - HASH_BITS);
}

/** Compares up to one end of the needle, and gives the first place in the text beyond it. */
function follow(
  text: string,
  from: number,
  { needle, offset }: Entry<unknown>,
  step: 1 | -1,
): number | undefined {
  let at = from;
  let breaks = 0;
  for (let index = offset; index >= 0 && index < needle.length; at += step) {
    const letter = text[at];
    if (letter === needle[index]) {
      index += step;
      breaks = 0;
    } else if ((letter !== '\n' && letter !== '\r') || at === from || ++breaks > 2)
      return undefined;
  }
  return at;
}
