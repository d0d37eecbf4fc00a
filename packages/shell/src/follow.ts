import { deeper, UnreadableCommand } from './limits.ts';
import { pathFrom } from './path.ts';
import { inSubshell, unknownIn, type Inner, type Shell, type Status } from './shell.ts';
import type { Invocation, Traits, Via, Word } from './types.ts';
import { withInline } from './variables.ts';
import { word } from './word.ts';

/** Reads what a wrapper or a script runs, each as a process of its own. */
export async function follow(
  inners: readonly Inner[],
  invocation: Invocation,
  parent: Shell,
): Promise<Status> {
  let status: Status;
  for (const inner of inners) {
    const via: Via = { kind: 'wrapper', name: invocation.program, ...inner.via, invocation };
    if (isRecursion(via, parent.via)) continue;
    const { command } = inner;
    const run = (): Promise<Status> =>
      inSubshell(parent, processFor(inner, via, parent), (shell) =>
        'text' in command
          ? shell.session.runText(command, shell, inner.dialect)
          : shell.session.launch({ words: command }, shell),
      );
    status = await (via.kind === 'wrapper' ? run() : leniently(run));
  }
  return inners.length === 1 ? status : undefined;
}

/** A script that we cannot read is no reason to refuse the command that runs it. */
export async function leniently(run: () => Promise<Status>): Promise<Status> {
  try {
    await run();
  } catch (error) {
    if (!(error instanceof UnreadableCommand)) throw error;
  }
  return undefined;
}

/** A script may call itself once, with other arguments. */
function isRecursion({ file, name }: Via, chain: readonly Via[]): boolean {
  return (
    file !== undefined && chain.filter((via) => via.file === file && via.name === name).length > 1
  );
}

function traitsOf({ value, bulk, source, fromScript }: Word): Traits | undefined {
  return value === undefined || bulk ? { bulk, source, fromScript } : undefined;
}

function processFor(inner: Inner, via: Via, parent: Shell): Partial<Shell> {
  const fresh = inner.clearEnv || inner.elsewhere;
  const exported = [...parent.variables].filter(
    ([, slot]) => slot.origin || slot.values.length === 0,
  );
  const start = inner.elsewhere && !inner.sameFiles ? unknownIn(parent) : parent.cwd;
  return {
    via: [...parent.via, via],
    elsewhere: parent.elsewhere || inner.elsewhere === true,
    sameFiles: inner.elsewhere ? inner.sameFiles : parent.sameFiles,
    inScript:
      parent.inScript || (via.file !== undefined && !via.invocation.fs.stat(via.file)?.fresh),
    cwd: inner.cwd ? pathFrom(start, inner.cwd) : start,
    otherCwd: undefined,
    inherited: fresh ? {} : parent.inherited,
    variables: withInline(new Map(fresh ? [] : exported), Object.entries(inner.env ?? {})),
    hasUnseenVariables: parent.hasUnseenVariables || inner.elsewhere || inner.injects,
    hidden: undefined,
    textTraits: 'text' in inner.command ? traitsOf(inner.command) : undefined,
    parameters: inner.parameters ?? [word('sh')],
    options: inner.options ?? [],
    input: inner.noInput ? undefined : via.invocation.input,
    depth: deeper(parent.depth),
  };
}
