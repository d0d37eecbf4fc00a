import { runProcess, type RunOptions, type RunResult } from '../process/run.ts';
import { childProcess } from '../process/tree.ts';

/** Git takes no optional lock, asks nothing, and finds its repository from the folder alone. */
export const QUIET_GIT_ENV: NodeJS.ProcessEnv = {
  GIT_OPTIONAL_LOCKS: '0',
  GIT_TERMINAL_PROMPT: '0',
  GCM_INTERACTIVE: 'never',
  GIT_DIR: undefined,
  GIT_WORK_TREE: undefined,
  GIT_INDEX_FILE: undefined,
};

const LIMITS = { timeoutMs: 30_000, maxBytes: 256 * 2 ** 20, brief: true };

/** Runs git in a folder. Pass `--literal-pathspecs` first where arguments are file names. */
export function git(
  cwd: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<RunResult> {
  const env = { ...QUIET_GIT_ENV, ...options.env };
  return runProcess('git', args, { ...LIMITS, ...options, cwd, env });
}

/** Git's output without its last line break, or undefined if git failed or is missing. */
export async function gitOutput(
  cwd: string,
  args: readonly string[],
  options?: RunOptions,
): Promise<string | undefined> {
  const { ok, stdout, truncated } = await git(cwd, args, options);
  return ok && !truncated ? stdout.replace(/\n$/, '') : undefined;
}

/** A failure, or more output than `maxBytes`, is thrown with its cause. */
export async function gitOrThrow(
  cwd: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<RunResult> {
  const result = await git(cwd, args, options);
  const limit = (options.maxBytes ?? LIMITS.maxBytes) / 2 ** 20;
  if (result.truncated) throw new Error(`git printed more than the limit of ${limit} MiB`);
  if (result.ok) return result;
  throw new Error(`git failed in ${cwd}: ${result.stderr.trim().split('\n')[0] || result.ending}`);
}

/** Git's output without its last line break. A failure is thrown. */
export async function gitText(
  cwd: string,
  args: readonly string[],
  options?: RunOptions,
): Promise<string> {
  return (await gitOrThrow(cwd, args, options)).stdout.replace(/\n$/, '');
}

/** Blocks until git ends, so it is only for a quick look-up where git's own files do not tell. */
export function gitOutputSync(cwd: string, args: readonly string[]): string | undefined {
  const env = { ...process.env, ...QUIET_GIT_ENV };
  const settings = { cwd, env, timeout: LIMITS.timeoutMs, windowsHide: true };
  const { status, stdout } = childProcess().spawnSync('git', args, settings);
  return status === 0 ? stdout.toString().trimEnd() : undefined;
}

/** Git's `-z` output, or undefined if git says no. Getting no answer at all is an error. */
export async function gitFields(
  cwd: string,
  args: readonly string[],
  options?: RunOptions,
): Promise<string[] | undefined> {
  const { ok, ending, stdout, truncated } = await git(cwd, args, options);
  if (ending === 'timedOut' || ending === 'killed' || truncated) {
    throw new Error(`git gave no answer in ${cwd}`);
  }
  return ok ? splitZ(stdout) : undefined;
}

/** The fields of output that `-z` separates. */
export function splitZ(output: string): string[] {
  return output.split('\0').filter((field) => field !== '');
}
