import { parseFlags } from '../flags.ts';
import { findOutput } from '../programs/find.ts';
import type { Flags } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';
import { awk } from './awk.ts';
import { contentOf, fromLines, toLines, type Printer } from './lines.ts';
import { unescape } from './printf.ts';
import { grep, ls } from './search.ts';
import { sed } from './sed.ts';

type Filter = (lines: string[], flags: Flags) => string[] | undefined;

/** A program that changes lines. `own` is how many of its operands are not files, unless `-e` gives them. */
const filter =
  (valued: string, change: Filter, own = 0): Printer =>
  async (invocation) => {
    const flags = parseFlags(invocation.args, { valued });
    const content = await contentOf(flags.operands.slice(flags.has('-e') ? 0 : own), invocation);
    if (content?.value === undefined) return content && word(UNKNOWN, content);
    const lines = change(toLines(content), flags);
    return (
      lines &&
      fromLines(lines, {
        ...content,
        everything: content.everything && lines.length === toLines(content).length,
      })
    );
  };

function count({ flags, value }: Flags): string {
  return value('-n')?.text ?? (flags.map(({ name }) => name.slice(1)).join('') || '10');
}

/** Programs that list files, and those that commonly stand between a listing and its use. */
export const FILTERS: Readonly<Record<string, Printer>> = {
  ls,
  grep,
  egrep: grep,
  rg: grep,
  find: findOutput,
  sort: filter('-k -t', (lines, { has }) => {
    const sorted = has('-u') ? [...new Set(lines)].sort() : lines.sort();
    return has('-r') ? sorted.reverse() : sorted;
  }),
  uniq: filter('', (lines, { flags }) =>
    flags.length > 0 ? undefined : lines.filter((line, at) => line !== lines[at - 1]),
  ),
  head: filter('-n', (lines, flags) =>
    /^-?\d+$/.test(count(flags)) ? lines.slice(0, Number(count(flags))) : undefined,
  ),
  tail: filter('-n', (lines, flags) => {
    const wanted = count(flags);
    if (!/^\+?\d+$/.test(wanted)) return undefined;
    return lines.slice(
      wanted.startsWith('+') ? Number(wanted) - 1 : Math.max(0, lines.length - Number(wanted)),
    );
  }),
  cut: filter('-d -f -c', (lines, { flags, value }) => {
    const [, field, onwards] = /^(\d+)(-)?$/.exec(value('-f -c')?.text ?? '') ?? [];
    const separator = value('-c') ? '' : (value('-d')?.text ?? '\t');
    if (!field || flags.some(({ name }) => name.startsWith('--'))) return undefined;
    return lines.map((line) =>
      line.includes(separator)
        ? line
            .split(separator)
            .slice(Number(field) - 1, onwards ? undefined : Number(field))
            .join(separator)
        : line,
    );
  }),
  sed: filter('-e', sed, 1),
  awk: filter('-F', awk, 1),
  async base64(invocation) {
    const { operands, has } = parseFlags(invocation.args);
    const content = has('-d -D --decode') ? await contentOf(operands, invocation) : undefined;
    try {
      const bytes = Uint8Array.from(atob(content?.text ?? UNKNOWN), (byte) => byte.charCodeAt(0));
      return word(new TextDecoder().decode(bytes), content);
    } catch {
      return undefined;
    }
  },
  async tr({ args, input }) {
    const [from, to] = args.map(({ text }) => unescape(text));
    const content = await input?.read();
    if (!content || from === undefined || to === undefined) return undefined;
    const removes = from === '-d' && !/.-.|\[:/.test(to);
    if (!removes && (from.length !== 1 || to.length !== 1)) return undefined;
    const text = Array.from(content.text, (letter) =>
      removes ? (to.includes(letter) ? '' : letter) : letter === from ? to : letter,
    );
    return fromLines(text, content, '');
  },
};
