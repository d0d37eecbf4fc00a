import { follow } from './follow.ts';
import { baseName } from './path.ts';
import { followerOf } from './programs/catalogue.ts';
import { CHANGES_FILES, MAKES_NO_FILES, READS_FILES, UPLOADS_FILES } from './programs/names.ts';
import { filesOf, unknownIn, type Call, type Shell, type Status } from './shell.ts';
import type { Effect, Invocation, Word } from './types.ts';
import { environmentOf, withInline } from './variables.ts';
import { among, entryOf, UNKNOWN, word } from './word.ts';

/** Lists one invocation, with its effects and whatever it runs in turn. */
export async function launch(call: Call, shell: Shell): Promise<Status> {
  const { session } = shell;
  session.budget.step(shell.inScript);
  const { textTraits } = shell;
  const [name = word(''), ...args] = textTraits
    ? call.words.map((each) => ({ ...textTraits, ...each }))
    : call.words;
  const variables = withInline(shell.variables, call.assigned);
  const effects: Effect[] = [];
  const invocation: Invocation = {
    program: programOf(name),
    name,
    args,
    cwd: shell.cwd,
    env: environmentOf({ variables, inherited: shell.inherited }),
    input: call.input ?? shell.input,
    redirections: call.redirections ?? [],
    ...(call.discardsOutput && { discardsOutput: true }),
    substitutedInto: shell.substitutedInto,
    via: shell.via,
    elsewhere: shell.elsewhere,
    fs: filesOf(shell),
    effects,
  };
  const { program } = invocation;
  session.invocations.push(invocation);

  if (!shell.elsewhere && mayTouchFiles(invocation, session.options.reads)) {
    await (await import('./files/effects.ts')).applyEffects(invocation, effects, session);
  }

  const output = call.diverted ? undefined : shell.output;
  const inner = call.builtin
    ? undefined
    : ((await entryOf(session.options.wrappers ?? {}, program)?.(invocation)) ??
      (await (
        await followerOf(invocation)
      )?.(invocation, session)));
  if (inner) {
    return follow([inner].flat(), invocation, { ...shell, variables, output });
  }

  const { inScript } = shell;
  output?.push(async () => {
    const printed = await (await import('./output/output.ts')).outputOf(invocation, session);
    return printed ?? { ...unknownIn(shell), fromScript: inScript };
  });
  if (call.builtin) return call.builtin(invocation);
  if (!among(MAKES_NO_FILES, program)) session.unseenChanges = true;
  return undefined;
}

function programOf({ text, source = '' }: Word): string {
  const name = baseName(text.replaceAll('\\', '/'));
  // The path that `$(which rm)` prints cannot be known, but the program can.
  if (name === UNKNOWN)
    return /^(?:\$\(|`)(?:which|command -v) ([\w.-]+)[)`]$/.exec(source)?.[1] ?? name;
  if (name.includes(UNKNOWN)) return UNKNOWN;
  return /\.(?:exe|cmd)$/i.test(name) ? name.slice(0, -4).toLowerCase() : name;
}

function mayTouchFiles({ program, name, args, redirections }: Invocation, reads = false): boolean {
  if (redirections.some(({ mode }) => reads || mode !== 'read')) return true;
  if (program === 'git') return args.some(({ text }) => among('clone init worktree', text));
  // A package such as `@scope/install` is not the system's program of that name.
  if (name.text.startsWith('@')) return false;
  return (
    among(CHANGES_FILES, program.replace(/\..*/, '')) ||
    (reads &&
      among(`${READS_FILES} ${UPLOADS_FILES}`, program) &&
      args.some(({ text }) => !/^(?:-|\d+$)/.test(text)))
  );
}
