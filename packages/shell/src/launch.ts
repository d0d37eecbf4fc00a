import { applyEffects } from './files/effects.ts';
import { follow } from './follow.ts';
import { outputOf } from './output/output.ts';
import { baseName } from './path.ts';
import { innerOf } from './programs/catalogue.ts';
import { filesOf, unknownIn, type Call, type Shell, type Status } from './shell.ts';
import type { Effect, Invocation, Word } from './types.ts';
import { environmentOf, withInline } from './variables.ts';
import { among, entryOf, UNKNOWN, word } from './word.ts';

/** Programs after which a file that was missing is still missing, unless we saw it being made. */
const MAKES_NO_FILES =
  'echo printf cat ls pwd grep rg head tail wc find sleep date which dirname basename realpath readlink rm rmdir mkdir touch mktemp cp mv';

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

  if (!shell.elsewhere) await applyEffects(invocation, effects, session);

  const output = call.diverted ? undefined : shell.output;
  const own = entryOf(session.options.wrappers ?? {}, program);
  const inner =
    !call.builtin && ((await own?.(invocation)) ?? (await innerOf(invocation, session)));
  if (inner) return follow([inner].flat(), invocation, { ...shell, variables, output });

  const { inScript } = shell;
  output?.push(async () => {
    const printed = await outputOf(invocation, session);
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
