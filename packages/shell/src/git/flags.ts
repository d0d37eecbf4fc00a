import type { Word } from '../types.ts';
import { word } from '../word.ts';

interface Known {
  readonly letter: string | undefined;
  readonly name: string;
  readonly takes: string | undefined;
}

export interface GitArguments {
  /** In order, without those that a later `--no-…` takes back. */
  readonly flags: { readonly name: string; readonly value?: Word | undefined }[];
  readonly operands: Word[];
  beforeDashes: number | undefined;
}

/** Reads arguments as git's parse-options does, by one row of the grammar. */
export function parseGitFlags(args: readonly Word[], row: string): GitArguments {
  const known = row.split(' ').map(knownFlag);
  const operands: Word[] = [];
  let flags: GitArguments['flags'] = [];
  let beforeDashes: number | undefined;
  const queue = args.values();
  const add = ({ name, takes }: Known, attached: Word | undefined): void => {
    if (flags.some((flag) => flag.name === opposite(name)))
      flags = flags.filter((flag) => flag.name !== opposite(name));
    flags.push({ name, value: attached ?? (takes === '=' ? queue.next().value : undefined) });
  };

  for (const arg of queue) {
    const { text } = arg;
    if (text === '--' || text === '--end-of-options') {
      if (text === '--') beforeDashes = operands.length;
      for (const operand of queue) operands.push(operand);
    } else if (text.startsWith('--')) {
      const [, written = '', value] = /^--([^=]*)(?:=(.*))?$/s.exec(text) ?? [];
      add(longFlag(written, known), value === undefined ? undefined : word(value, arg));
    } else if (text.startsWith('-') && text !== '-') {
      for (let at = 1; at < text.length; at++) {
        const flag = known.find(({ letter }) => letter === text[at]) ?? plain(text.charAt(at));
        const attached = flag.takes && text.slice(at + 1);
        add(flag, attached ? word(attached, arg) : undefined);
        if (flag.takes) break;
      }
    } else operands.push(arg);
  }
  return { flags, operands, beforeDashes };
}

/** Git takes any beginning of a long flag, or of its negation, that fits only one. */
function longFlag(written: string, known: readonly Known[]): Known {
  const long = known.filter(({ name }) => name.length > 1);
  const all = [...long, ...long.map(({ name }) => plain(opposite(name)))];
  return (
    all.find(({ name }) => name === written) ??
    all.find(({ name }) => name.startsWith(written)) ??
    plain(`--${written}`)
  );
}

function knownFlag(entry: string): Known {
  const [, letter, name = '', takes] = /^(?:(\w),)?([\w-]*)([=?])?$/.exec(entry) ?? [];
  return { letter: name.length === 1 ? name : letter, name, takes };
}

const plain = (name: string): Known => ({ letter: undefined, name, takes: undefined });
const opposite = (name: string): string => (name.startsWith('no-') ? name.slice(3) : `no-${name}`);
