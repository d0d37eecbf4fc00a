import { baseName, gitOperation, type Invocation } from '@hooks/shell';
import { wordTest } from './word.ts';

/** The word after any other flag may be its value. */
const TAKES_NO_VALUE = /^--(?:no-.*|silent|quiet|verbose|global|yes|force|recursive|save-.*)?$/;
const TAKES_TEXT = /^-(?:[a-z]*[mbt]$|-)/;
const SUBCOMMAND = /^[\w:|-]+$/;

interface Argument {
  readonly text: string;
  /** The flag whose value it may be. */
  readonly after?: string;
}

interface Arguments {
  readonly flags: string[];
  readonly operands: readonly Argument[];
}

interface Operand {
  readonly fits: (text: string) => boolean;
  /** Only flags and their values may come before it. */
  readonly isSubcommand: boolean;
}

/**
 * A test for a pattern such as `git push --force|-f`: the program, its subcommand, then further
 * words in that order, and flags anywhere.
 */
export function commandTest(pattern: string): (invocation: Invocation) => boolean {
  const [program = '', ...rest] = pattern.trim().split(/\s+/);
  if (rest.some((text) => /^(?:&&|;|>>?)$/.test(text))) {
    throw new Error('a "command" is one program and its arguments');
  }
  const names = program.split('|').map((name) => baseName(name).replace(/\.(?:exe|cmd)$/, ''));
  const isProgram = wordTest(names.join('|'));
  const wanted = split(rest);
  const flags = wanted.flags.map(flagTest);
  const operands = wanted.operands.map(({ text, after }, at) => ({
    fits: wordTest(text),
    isSubcommand: at === 0 && after === undefined && SUBCOMMAND.test(text),
  }));

  return (invocation) => {
    if (!isProgram(invocation.program)) return false;
    const given = argumentsOf(invocation);

    const isText = ({ after = '' }: Argument): boolean =>
      TAKES_TEXT.test(after) && !flags.some((isAmong) => isAmong([after]));
    return (
      follows(operands, given.operands, isText) && flags.every((isAmong) => isAmong(given.flags))
    );
  };
}

const known = new WeakMap<Invocation, Arguments>();

/** Worked out once for all rules. */
function argumentsOf(invocation: Invocation): Arguments {
  let given = known.get(invocation);
  if (!given) {
    known.set(invocation, (given = split(invocation.args.map(({ text }) => text))));
    // Git's grammar knows that `-f` and `--forc` are `--force`.
    for (const name of gitOperation(invocation)?.flags ?? []) given.flags.push(`--${name}`);
  }
  return given;
}

function follows(
  wanted: readonly Operand[],
  given: readonly Argument[],
  isText: (argument: Argument) => boolean,
): boolean {
  let found = 0;
  let isAdjacent = true;
  for (const argument of given) {
    const next = wanted[found];
    if (!next) break;
    if (next.fits(argument.text) && (isAdjacent || !isText(argument))) {
      found++;
      isAdjacent = true;
    } else if (argument.after === undefined) {
      if (next.isSubcommand) return false;
      isAdjacent = false;
    }
  }
  return found === wanted.length;
}

function split(texts: readonly string[]): Arguments {
  const flags: string[] = [];
  const operands: Argument[] = [];
  let after: string | undefined;
  for (const text of texts) {
    const [, flag, value] = /^(-[^=\s]+)(?:=(.*)|$)/s.exec(text) ?? [];
    if (flag) flags.push(flag);
    if (value !== undefined) operands.push({ text: value, after: flag });
    // In `npm -s run install`, the script's name is no subcommand.
    if (!flag) operands.push({ text: text.replace(/^\.\//, ''), ...(text !== 'run' && { after }) });
    after = flag && value === undefined && !TAKES_NO_VALUE.test(flag) ? flag : undefined;
  }
  return { flags, operands };
}

/** `-rf` is also found in `-f -r` and `-vfr`. */
function flagTest(pattern: string): (flags: readonly string[]) => boolean {
  const fits = wordTest(pattern);
  const clusters = pattern.split('|').filter((choice) => /^-[a-z]{1,4}$/i.test(choice));
  return (flags) => {
    const letters = flags.filter((flag) => /^-[a-z]{1,5}$/i.test(flag)).join('');
    return (
      flags.some(fits) ||
      clusters.some((cluster) => cluster.split('').every((letter) => letters.includes(letter)))
    );
  };
}
