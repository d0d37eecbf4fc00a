import { parseFlags } from './flags.ts';
import { pathOf, resolvePath } from './paths.ts';
import type { Invocation, Word } from './types.ts';
import { literal, unknown, variableIn } from './words.ts';

export interface GitCall {
  /** As typed, so it may be an alias. */
  readonly subcommand: string;
  /** What follows the subcommand. */
  readonly args: readonly Word[];
  /** The folder that git works in, after each `-C`. */
  readonly cwd: Word;
  /** Each `-c name=value`. */
  readonly config: readonly Word[];
  /** From the flag or the environment. It may be relative to `cwd`. */
  readonly gitDir?: Word;
  readonly workTree?: Word;
}

/** Takes git's global options off an invocation. Anything but git at work gives `undefined`. */
export function gitCallOf({ program, args, cwd, env }: Invocation): GitCall | undefined {
  if (program !== 'git') return undefined;
  const flags = parseFlags(args, {
    valued: '-C -c --git-dir --work-tree --namespace --config-env --attr-source',
    stopAtOperand: true,
  });
  const [subcommand, ...rest] = flags.operands;
  if (!subcommand || flags.has('-h', '--help', '-v', '--version')) return undefined;
  return {
    subcommand: subcommand.text,
    args: rest,
    cwd: flags.values('-C').reduce(enter, cwd),
    config: flags.values('-c'),
    gitDir: flags.value('--git-dir') ?? variableIn(env, 'GIT_DIR'),
    workTree: flags.value('--work-tree') ?? variableIn(env, 'GIT_WORK_TREE'),
  };
}

function enter(cwd: Word, folder: Word): Word {
  if (folder.known && folder.text === '') return cwd;
  const path = pathOf(folder, cwd);
  return path === undefined ? unknown(folder.text) : literal(resolvePath(path, path));
}
