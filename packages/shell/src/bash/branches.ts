import { unknownIn, type Output, type Shell } from '../shell.ts';
import { setSlot, slotOf } from '../variables.ts';
import { word } from '../word.ts';
import { collect } from './capture.ts';

type Branch = (shell: Shell) => Promise<unknown>;

/** Reads branches of which one runs, and keeps of their state what they agree on. */
export async function runEither(shell: Shell, branches: readonly Branch[]): Promise<undefined> {
  const printed: Output[] = [];
  const { output } = shell;
  const ends: Shell[] = [];
  for (const branch of branches) {
    const copy = { ...shell, output: output && printed };
    await inDoubt(shell, () => branch(copy));
    ends.push(copy);
  }
  const going = ends.filter(({ halt }) => !halt);
  const [first = ends.find(({ halt }) => halt !== 'exit') ?? ends[0], ...others] = going;
  Object.assign(shell, first, { output });
  for (const other of others) merge(shell, other);
  output?.push(async () => ((await collect(printed)).text ? unknownIn(shell) : word('')));
  return undefined;
}

/** Reads something that may not run. */
export async function inDoubt<T>({ session }: Shell, run: () => Promise<T>): Promise<T> {
  session.uncertainBranches++;
  try {
    return await run();
  } finally {
    session.uncertainBranches--;
  }
}

/** Keeps of the state what holds whether or not the other branch ran. */
export function merge(shell: Shell, other: Shell): void {
  shell.otherCwd =
    other.cwd.text === shell.cwd.text ? (shell.otherCwd ?? other.otherCwd) : other.cwd;
  shell.hasUnseenVariables ||= other.hasUnseenVariables;
  shell.traps = [...new Set([...shell.traps, ...other.traps])];
  if (other.functions !== shell.functions)
    shell.functions = new Map([...other.functions, ...shell.functions]);
  if (other.variables === shell.variables) return;
  for (const name of new Set([...shell.variables.keys(), ...other.variables.keys()])) {
    const [ours, theirs] = [slotOf(shell, name), slotOf(other, name)];
    if (ours === theirs) continue;
    const [a, b] = [ours, theirs].map((slot) => slot?.values.map(({ text }) => text).join('\0'));
    if (a === b) continue;
    const origin = (ours?.origin ?? theirs?.origin) && 'exported';
    setSlot(shell, name, { values: [unknownIn(shell, `$${name}`)], origin });
  }
}
