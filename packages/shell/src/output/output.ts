import { Budget } from '../limits.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { among, word } from '../word.ts';
import type { Printer } from './printer.ts';

const SILENT =
  ': true false cd test [ set shopt unset shift trap read exit return break continue eval source . mkdir touch rm mv cp sleep';

/** Few commands use what a program prints, so the table of those loads on demand. */
const print: Printer = async (invocation, session) => {
  if (among(SILENT, invocation.program)) return word('');
  return (await import('./printers.ts')).PRINTERS.get(invocation.program)?.(invocation, session);
};

/** What an invocation prints, or undefined where that cannot be known. */
export async function outputOf(
  invocation: Invocation,
  session: Session,
): Promise<Word | undefined> {
  const { outputOf: supply, askGit } = session.options;
  session.budget.checkTime();
  let supplied: string | undefined;
  if (invocation.elsewhere) supplied = undefined;
  else if (supply) supplied = await supply(invocation);
  else if (askGit && invocation.program === 'git')
    supplied = await (await import('./git.ts')).outputOfGit(invocation, askGit);
  return supplied === undefined ? print(invocation, session) : word(supplied);
}

/** What a program such as `grep` or `echo` prints, if its input and each of its files hold this text. */
export async function printedFor(given: Invocation, text: string): Promise<string | undefined> {
  const fs = Object.create(given.fs, { read: { value: () => text } }) as Invocation['fs'];
  const input = { kind: 'text', read: async () => word(text) } as const;
  const cwd = given.elsewhere ? word('/') : given.cwd;
  return (await print({ ...given, cwd, fs, input }, { budget: new Budget() }))?.value;
}
