import { parseFlags } from '../flags.ts';
import { pathFrom } from '../path.ts';
import type { Environment, Invocation, Word } from '../types.ts';
import { joinWords } from '../word.ts';

export interface GitCall {
  /** Such as `reset`. An alias is not resolved. */
  readonly subcommand: string;
  readonly args: readonly Word[];
  /** The directory after every `-C`. */
  readonly cwd: Word;
  /** Each `name=value` from the `GIT_CONFIG_KEY_…` variables, then from `-c`. */
  readonly config: readonly Word[];
  /** From the flag or the environment, made absolute. */
  readonly gitDir: Word | undefined;
  readonly workTree: Word | undefined;
}

/** Reads git's global options. Undefined for another program, or where no subcommand runs. */
export function gitCall({ program, args, cwd: start, env }: Invocation): GitCall | undefined {
  if (program !== 'git') return undefined;
  const { operands, has, value, values } = parseFlags(args, {
    valued: '-C -c --git-dir --work-tree --namespace --config-env --attr-source',
    stopAtOperand: true,
  });
  const [subcommand] = operands;
  if (subcommand === undefined || has('-h --help -v --version')) return undefined;
  const cwd = values('-C').reduce(pathFrom, start);
  const absolute = (path: Word | undefined): Word | undefined => path && pathFrom(cwd, path);
  return {
    subcommand: subcommand.text,
    args: operands.slice(1),
    cwd,
    config: [...settingsIn(env), ...values('-c')],
    gitDir: absolute(value('--git-dir') ?? env.get('GIT_DIR')),
    workTree: absolute(value('--work-tree') ?? env.get('GIT_WORK_TREE')),
  };
}

function settingsIn(env: Environment): Word[] {
  const settings: Word[] = [];
  for (let at = 0; at < Number(env.get('GIT_CONFIG_COUNT')?.text); at++) {
    const [key, value] = [env.get(`GIT_CONFIG_KEY_${at}`), env.get(`GIT_CONFIG_VALUE_${at}`)];
    if (!key || !value) break;
    settings.push(joinWords([key, value], '='));
  }
  return settings;
}
