import { parseFlags, word, type Invocation, type Word } from '@hooks/shell';
import type { Scope } from '../scope.ts';
import { assignments, runsAway } from './away.ts';
import type { Unwrap } from './layer.ts';

/** dotenv-cli, and the two that work like it: dotenvx and env-cmd. */
export const dotenv: Unwrap = ({ program, args }, scope) => {
  const start = args[0]?.text === 'run' ? 1 : 0;
  // A bare -c is followed by `--` or another flag, neither of which is its value.
  const spelled = args
    .slice(start)
    .map((arg, at, all) =>
      arg.text === '-c' && all[at + 1]?.text.startsWith('-') ? word('--cascade=') : arg,
    );
  const syntax = { valued: '-e -f --file --env-file -c -v -p', stopAtOperand: true };
  const { operands, has, value, values } = parseFlags(spelled, syntax);
  // Python's `dotenv -f FILE run` overrides unless it is told not to.
  const command =
    operands[0]?.text === 'run' ? parseFlags(operands.slice(1), syntax).operands : operands;
  const isPython =
    program === 'dotenv' && (start === 1 || command !== operands) && !scope.find('package.json');
  const given = values('-e -f --file --env-file')
    .map(({ text }) => text)
    .filter((text) => !text.includes('='));
  const mode = value('-c --cascade')?.text;
  const files = (given.length > 0 ? given : ['.env']).flatMap((file) => {
    if (mode === undefined) return file;
    return mode
      ? [`${file}.${mode}.local`, `${file}.local`, `${file}.${mode}`, file]
      : [`${file}.local`, file];
  });
  const override =
    has('-o --override --overload') ||
    ((isPython || program === 'env-cmd') && !has('--no-override'));
  scope.load(override ? files.toReversed() : files, { override });
  const { env, origins } = loadedBy(scope);
  const inline = assignments(values('-v -e'));
  for (const name of Object.keys(inline)) origins.delete(name);
  return {
    runs: { command, env: { ...env, ...inline } },
    layer: { origins, names: [mode || undefined] },
  };
};

export const railway: Unwrap = (invocation, _, choices) => {
  const syntax = { valued: '-e --environment -s --service -p --project', stopAtOperand: true };
  const [subcommand, ...rest] = invocation.args;
  const { operands, value } = parseFlags(rest, syntax);
  if (subcommand?.text === 'environment')
    return void choices.set('railway', operands[0]?.text ?? '');
  const environment = value('-e --environment')?.text ?? choices.get('railway');
  const remote = environment ? `Railway environment ${environment}` : 'Railway';
  if (subcommand?.text === 'ssh') return { runs: runsAway(operands), layer: { remote } };
  return { runs: { command: operands, env: hidden(invocation) }, layer: { remote, injects: true } };
};

export const doppler: Unwrap = (invocation, scope) => {
  const { operands, value } = parseFlags(invocation.args, {
    valued: '-c --config -p --project -t --token --command',
  });
  const config =
    (value('-c --config') ?? scope.variable('DOPPLER_CONFIG'))?.text ??
    /^[\s-]*config:\s*["']?([\w-]+)/m.exec(scope.read('doppler.yaml') ?? '')?.[1];
  const name = config && `Doppler config ${config}`;
  // A dev config may well hold a local address, so its database is merely unknown.
  const isShared = config !== undefined && !/^(?:dev|local|test|ci)/.test(config);
  return {
    runs: { command: value('--command') ?? operands.slice(1), env: hidden(invocation) },
    layer: { injects: true, ...(isShared ? { remote: name } : { names: [name] }) },
  };
};

/** What a scope has loaded from .env files, as a wrapper passes it on. */
export function loadedBy({ loaded }: Scope): {
  env: Record<string, Word>;
  origins: Map<string, string>;
} {
  return {
    env: Object.fromEntries([...loaded].map(([name, { text }]) => [name, word(text)])),
    origins: new Map(
      [...loaded].map(([name, { from }]) => [name, from.slice(`${name} in `.length)]),
    ),
  };
}

/** Injected variables replace the ones that name a database here. */
function hidden({ env }: Invocation): Record<string, undefined> {
  const names = env.names().filter((name) => /^(?:DATABASE|DB|POSTGRES|MYSQL)_|^PG/.test(name));
  return Object.fromEntries(names.map((name) => [name, undefined]));
}
