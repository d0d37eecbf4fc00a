import { leniently } from '../follow.ts';
import { pathFrom } from '../path.ts';
import { unknownIn, type Shell, type Status } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { assign, setSlot } from '../variables.ts';
import { among, byEachName, joinWords, UNKNOWN } from '../word.ts';
import { numberIn } from './arithmetic.ts';
import { changeDirectory } from './cd.ts';
import { testWords } from './conditions.ts';
import { readOptions } from './options.ts';
import { readLine, readLines } from './read-line.ts';

type Builtin = (invocation: Invocation, shell: Shell, scope: Shell) => Status | Promise<Status>;

const halt =
  (how: Shell['halt']): Builtin =>
  ({ args }, shell) => {
    // Out of place, these only print an error.
    const returns = shell.calling.length > 0 || shell.via.at(-1)?.kind === 'script';
    if (how !== 'exit' && !(how === 'return' ? returns : shell.inLoop)) return undefined;
    shell.halt = how;
    if (how === 'return') shell.session.returns++;
    return args[0]?.value === undefined ? undefined : args[0].value === '0';
  };

const zshOptions =
  (isOn: boolean): Builtin =>
  ({ args }, shell) => {
    const names = args.map(({ text }) =>
      text.toLowerCase().replaceAll('_', '').replace('globdots', 'dotglob'),
    );
    shell.options = [
      ...shell.options.filter((name) => !names.includes(name)),
      ...(isOn ? names : []),
    ];
    return true;
  };

/** The commands that change the shell itself. `scope` has the variables set for one alone. */
export const BUILTINS = byEachName<Builtin>({
  ': true': () => true,
  false: () => false,
  cd: ({ args }, shell) => changeDirectory(args, shell),
  exit: halt('exit'),
  return: halt('return'),
  break: halt('break'),
  continue: halt('continue'),
  'source .': source,
  test: ({ args }, shell) => testWords(args, shell),
  '[': ({ args }, shell) => testWords(args.slice(0, -1), shell),
  read: readLine,
  'mapfile readarray': readLines,
  async eval(invocation, shell) {
    const text = joinWords(invocation.args);
    if (text.value === undefined) shell.hasUnseenVariables = true;
    const { via, textTraits } = shell;
    Object.assign(shell, {
      via: [...via, { kind: 'wrapper', name: 'eval', invocation }],
      textTraits: { source: text.source, fromScript: text.fromScript },
    });
    const status = await shell.session.runText(text, shell);
    Object.assign(shell, { via, textTraits });
    return status;
  },
  async let({ args }, shell) {
    for (const arg of args) await numberIn(arg, shell);
    return undefined;
  },
  set({ args }, shell) {
    const { options, operands } = readOptions(args, shell.options);
    shell.options = options;
    if (operands.length > 0 || args.at(-1)?.text === '--') {
      shell.parameters = [...shell.parameters.slice(0, 1), ...operands];
    }
    return true;
  },
  shopt({ args }, shell) {
    const [flag, ...names] = args.map(({ text }) => text);
    if (flag === '-s') shell.options = [...shell.options, ...names];
    if (flag === '-u') shell.options = shell.options.filter((name) => !names.includes(name));
    return undefined;
  },
  setopt: zshOptions(true),
  unsetopt: zshOptions(false),
  emulate({ args }, shell) {
    if (args.some(({ text }) => among('sh ksh bash', text)))
      shell.options = shell.options.filter((name) => name !== 'zsh');
    return true;
  },
  unset({ args }, shell) {
    if (args[0]?.text !== '-f') for (const { text } of args) setSlot(shell, text, { values: [] });
    return true;
  },
  shift({ args }, shell) {
    shell.parameters = shell.parameters.toSpliced(1, Number(args[0]?.text ?? 1) || 0);
    return true;
  },
  getopts({ args }, shell) {
    if (!shell.parameters[1]?.text.startsWith('-')) {
      assign(shell, 'OPTIND', [{ text: '1', value: '1' }]);
      return false;
    }
    assign(shell, args[1]?.text ?? '', [unknownIn(shell)]);
    return undefined;
  },
  trap({ args }, shell) {
    const [action, signal] = args.filter(({ text }) => text !== '--');
    if (action && signal && !action.text.startsWith('-')) shell.traps = [...shell.traps, action];
    return true;
  },
  pushd({ args }, shell) {
    const [top, ...rest] = shell.pushed;
    const swaps = args.length === 0 && top !== undefined;
    shell.pushed = [shell.cwd, ...(swaps ? rest : shell.pushed)];
    return changeDirectory(swaps ? [top] : args, shell);
  },
  popd(_, shell) {
    const [top, ...rest] = shell.pushed;
    shell.pushed = rest;
    return top ? changeDirectory([top], shell) : false;
  },
});

async function source(invocation: Invocation, shell: Shell): Promise<Status> {
  const [name, ...args] = invocation.args;
  if (!name) return false;
  const file = pathFrom(shell.cwd, name).value;
  const text =
    file === '/dev/stdin'
      ? (await invocation.input?.read())?.text
      : file && invocation.fs.read(file);
  if (text === undefined || text.includes(UNKNOWN)) shell.hasUnseenVariables = true;
  if (text === undefined || shell.via.some((via) => via.file === file)) return undefined;

  const { via, inScript, parameters, depth, input, output } = shell;
  const outer = shell.variables.get('BASH_SOURCE') ?? { values: parameters.slice(0, 1) };
  Object.assign(shell, {
    via: [...via, { kind: 'script', name: name.text, file, invocation }],
    inScript: true,
    parameters: args.length > 0 ? [...parameters.slice(0, 1), ...args] : parameters,
  });
  setSlot(shell, 'BASH_SOURCE', { values: [name] });
  const script: Word = { text, value: text };
  await leniently(() => shell.session.runText(script, shell));
  setSlot(shell, 'BASH_SOURCE', outer);
  // A file that seems to exit may be misread, and must not hide the rest of the command.
  Object.assign(shell, { via, inScript, parameters, depth, input, output, halt: undefined });
  return undefined;
}
