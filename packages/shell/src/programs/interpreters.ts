import { parseFlags } from '../flags.ts';
import { pathFrom } from '../path.ts';
import type { Follower } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import { nearestPackage, scriptsOf } from './package-scripts.ts';

/** Code with none of these words does nothing that we follow, and is not worth reading. */
const ACTS =
  /rm|remove|unlink|rename|replace|move|copy|cp|open|write|append|truncate|system|subprocess|exec|spawn|read_|readFile|rimraf/i;

/** Python and JavaScript given as an argument, as input, or in a file that the command wrote. */
export const interpreter: Follower = async (invocation, session) => {
  const { program, cwd, fs, input } = invocation;
  const python = program.startsWith('py');
  // `-pe` is one flag to Node, and `deno eval` is its `-e`.
  const args = invocation.args.map((arg, index) =>
    arg.text === '-pe' || (index === 0 && arg.text === 'eval') ? word('-e') : arg,
  );
  const { operands, has, value } = parseFlags(args, {
    valued: python
      ? '-c -m -W -X'
      : '-e -p -r --eval --print --require --import --run --input-type',
    stopAtOperand: true,
  });
  const task = value('--run');
  if (task) {
    const here = nearestPackage(fs, cwd.value);
    return here && scriptsOf(here, task.text, operands, false);
  }
  if (has('-m -V --version --check')) return undefined;

  let code: Word | undefined = value(python ? '-c' : '-e -p --eval --print');
  const [script] = operands;
  const argv = code ? [word('-c'), ...operands] : operands;
  if (!code && (!script || script.text === '-'))
    code = input?.kind === 'file' ? undefined : await input?.read();
  else if (!code && script) {
    const path = pathFrom(cwd, script).text;
    if (fs.stat(path)?.fresh) code = word(fs.read(path) ?? '');
  }
  if (!code || !ACTS.test(code.text)) return undefined;
  const { commandsIn } = await import('../code/effects/commands.ts');
  const commands = await commandsIn(code.text, { python, invocation, session, argv });
  if (commands.length === 0) return undefined;
  const fromScript = invocation.via.some(({ kind }) => kind !== 'wrapper');
  const mark = (each: Word): Word => (each.value === undefined ? { fromScript, ...each } : each);
  return commands.map(({ command, ...rest }) => ({
    ...rest,
    command: 'text' in command ? mark(command) : command.map(mark),
  }));
};
