import { parseFlags } from '../flags.ts';
import { Budget } from '../limits.ts';
import { anchor, baseName, pathFrom, realPath } from '../path.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { among, entryOf, joinWords, word } from '../word.ts';
import { FILTERS } from './filters.ts';
import { outputOfGit } from './git.ts';
import { contentOf, fromLines, type Printer } from './lines.ts';
import { echo, format } from './printf.ts';

const SILENT =
  ': true false cd test [ set shopt unset shift trap read exit return break continue eval source . mkdir touch rm mv cp sleep';
const MAX_SEQUENCE = 1000;

const eachOperand =
  (change: (operand: Word, invocation: Invocation) => string): Printer =>
  (invocation) => {
    const { operands } = parseFlags(invocation.args);
    const all = joinWords(operands);
    return all.value === undefined
      ? undefined
      : fromLines(
          operands.map((operand) => change(operand, invocation)),
          all,
        );
  };

const real = eachOperand((operand, { cwd, fs }) =>
  cwd.value === undefined
    ? pathFrom(cwd, operand).text
    : realPath(fs, anchor(cwd.value, operand.text)),
);

const PRINTERS: Readonly<Record<string, Printer>> = {
  ...FILTERS,
  echo: ({ args }) => echo(args),
  printf: ({ args }) => format(args),
  cat: (invocation) => contentOf(parseFlags(invocation.args).operands, invocation),
  tee: (invocation) => contentOf([], invocation),
  '': async ({ input }) => (await input?.read()) ?? word(''),
  pwd: ({ args, cwd, fs }) =>
    fromLines([args[0]?.text === '-P' && cwd.value ? realPath(fs, cwd.value) : cwd.text], cwd),
  mktemp: ({ effects }) => {
    const made = effects.at(-1)?.target;
    return made && fromLines([made.text], made);
  },
  whoami: ({ env }) => env.get('USER'),
  printenv: ({ args, env }) => (args.length === 1 ? env.get(args[0]?.text ?? '') : undefined),
  dirname: eachOperand(
    ({ text }) =>
      text.slice(0, text.lastIndexOf(baseName(text))).replace(/(.)\/$/, '$1') ||
      (text.startsWith('/') ? '/' : '.'),
  ),
  basename({ args }) {
    const [path, suffix] = args.filter(({ text }) => text !== '--');
    if (path?.value === undefined || path.value.startsWith('-')) return undefined;
    const name = baseName(path.value);
    return fromLines(
      [suffix?.text && name.endsWith(suffix.text) ? name.slice(0, -suffix.text.length) : name],
      path,
    );
  },
  realpath: (invocation, session) =>
    invocation.args.some(({ text }) => text.startsWith('--rel'))
      ? undefined
      : real(invocation, session),
  readlink: (invocation, session) =>
    parseFlags(invocation.args).has('-f -e -m') ? real(invocation, session) : undefined,
  seq({ args }) {
    const numbers = args.map(({ text }) => Number(text));
    const [first = 1, step = 1] = numbers.slice(0, -1);
    const length = Math.floor(((numbers.at(-1) ?? NaN) - first) / step) + 1;
    if (!(length <= MAX_SEQUENCE)) return undefined;
    return fromLines(Array.from({ length }, (_, index) => String(first + index * step)));
  },
};

/** What an invocation prints, or undefined where that cannot be known. */
export async function outputOf(
  invocation: Invocation,
  session: Session,
): Promise<Word | undefined> {
  const { program } = invocation;
  session.budget.checkTime();
  if (among(SILENT, program)) return word('');
  const supplied = invocation.elsewhere ? undefined : await suppliedFor(invocation, session);
  if (supplied !== undefined) return word(supplied);
  return entryOf(PRINTERS, program)?.(invocation, session);
}

async function suppliedFor(
  invocation: Invocation,
  { options }: Session,
): Promise<string | undefined> {
  if (options.outputOf) return options.outputOf(invocation);
  if (invocation.program !== 'git' || !options.askGit) return undefined;
  return outputOfGit(invocation, options.askGit);
}

/** What a program such as `grep` or `echo` prints, if its input and each of its files hold this text. */
export async function printedFor(
  invocation: Invocation,
  text: string,
): Promise<string | undefined> {
  const fs = Object.create(invocation.fs, { read: { value: () => text } }) as Invocation['fs'];
  const input = { kind: 'text', read: async () => word(text) } as const;
  const session = { budget: new Budget(), options: {} } as Session;
  return (
    await outputOf(
      { ...invocation, cwd: invocation.elsewhere ? word('/') : invocation.cwd, fs, input },
      session,
    )
  )?.value;
}
