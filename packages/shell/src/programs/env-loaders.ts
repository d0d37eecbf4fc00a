import { ConfigFiles } from '../config/files.ts';
import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../follow.ts';
import type { Word } from '../types.ts';
import { assignmentsIn, textsOf, word } from '../word.ts';
import { withUnknownFlags } from './wrappers.ts';

const SYNTAX = {
  valued:
    '-e --env --environments -f --file --env-file -c --cascade -v -p -l --log-level --convention --env-keys-file --env-vault-file --ignore',
  switches:
    '-o --override --overload --strict -q --quiet --verbose -d --debug --silent --fallback --use-shell -x --expand-envs --recursive',
  subcommand: 'run',
  stopAtOperand: true,
};

/** dotenv-cli, and those that work like it: python-dotenv, dotenvx and env-cmd. */
export const envLoader: Follower = withUnknownFlags(SYNTAX, (invocation) => {
  const { program, args, elsewhere } = invocation;
  const config = new ConfigFiles(invocation);
  // A bare -c is followed by `--` or another flag, neither of which is its value.
  const spelled = args.map((arg, at) =>
    arg.text === '-c' && args[at + 1]?.text.startsWith('-') ? word('--cascade=') : arg,
  );
  const { operands } = parseFlags(spelled, SYNTAX);
  const hasRun = operands[0]?.text === 'run';
  if (program === 'dotenvx' && !hasRun) return undefined;
  const flags = parseFlags(hasRun ? spelled.toSpliced(-operands.length, 1) : spelled, SYNTAX);
  const { has, value, values } = flags;
  if (flags.operands.length === 0 || has('--help -p')) return undefined;

  const given = textsOf(values('-e -f --file --env-file')).filter((text) => !text.includes('='));
  const mode = value('-c --cascade')?.text;
  const endings = mode ? [`.${mode}.local`, '.local', `.${mode}`] : mode === '' ? ['.local'] : [];
  const bases = given.length > 0 ? given : ['.env'];
  const files = bases.flatMap((base) => [...endings.map((ending) => base + ending), base]);
  // These two override unless they are told not to.
  const isPython = program === 'dotenv' && hasRun && !config.find('package.json');
  const override =
    has('-o --override --overload') ||
    ((isPython || program === 'env-cmd') && !has('--no-override'));
  config.load(override ? files.toReversed() : files, { override });
  const { env, via } = loadedBy(config, assignmentsIn(values('-v -e --env')));
  const injects = elsewhere || config.loaded.size === 0;
  return { command: flags.operands, env, injects, via: { ...via, flags } };
});

/** What was loaded from files, under the variables that the command sets, as a wrapper passes it on. */
export function loadedBy(
  { loaded, unreadable }: ConfigFiles,
  inline: Record<string, Word>,
): Pick<Inner, 'env' | 'via'> {
  const stored = [...loaded].filter(([name]) => !Object.hasOwn(inline, name));
  const origins = new Map(stored.map(([name, { from }]) => [name, from.slice(name.length + 4)]));
  const env = Object.fromEntries(stored.map(([name, { text }]) => [name, word(text)]));
  return { env: { ...env, ...inline }, via: { origins, unreadable } };
}
