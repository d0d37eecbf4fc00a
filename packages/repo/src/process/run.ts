import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { existsSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { isAlive } from '@hooks/core';
import { childProcess, endIfWeAreKilled, endTree } from './tree.ts';

export interface RunOptions {
  readonly cwd?: string;
  /** Added to this process's environment. `undefined` removes a variable. */
  readonly env?: NodeJS.ProcessEnv;
  /** Without it, stdin is closed. */
  readonly input?: string | Uint8Array;
  readonly timeoutMs?: number;
  /** Ends the program as a timeout does, and the ending is `killed`. */
  readonly signal?: AbortSignal;
  /** How much of each stream is kept, from its start. 16 MiB by default. */
  readonly maxBytes?: number;
  /** Gets both streams' output as it comes. With `maxBytes: 0`, none is kept besides. */
  readonly onOutput?: (chunk: Buffer) => void;
  /** What the program leaves running in its process group is ended when it exits. */
  readonly endsLeftovers?: boolean;
  /** The program ends soon by itself, so nothing need end it if this process is killed outright. */
  readonly brief?: boolean;
}

export interface RunResult {
  /** `notStarted`: the program or the folder is missing or unusable, and `stderr` says which. */
  readonly ending: 'exited' | 'timedOut' | 'killed' | 'notStarted';
  /** It exited with 0. */
  readonly ok: boolean;
  readonly exitCode: number | undefined;
  readonly stdout: string;
  readonly stderr: string;
  /** Stdout as it was written. */
  readonly bytes: Buffer;
  /** Stdout was longer than `maxBytes`. */
  readonly truncated: boolean;
}

type Ending = RunResult['ending'];

const MAX_BYTES = 16 * 2 ** 20;
/** A daemon that the program left behind may hold its pipes open for ever. */
const DRAIN_MS = 250;

/** Runs a program with no shell. A timeout, an abort or the end of this process ends its whole tree. */
export async function runProcess(
  program: string,
  args: readonly string[],
  options: RunOptions = {},
): Promise<RunResult> {
  // Node itself starts no .cmd shim, such as npm's, without a shell.
  const { spawn } = process.platform === 'win32' ? await import('./windows.ts') : childProcess();
  return supervise((settings) => spawn(program, [...args], settings), options);
}

/** Runs a command line that the user wrote, with `sh` or `cmd.exe`. Never build one from data. */
export function runShell(command: string, options: RunOptions = {}): Promise<RunResult> {
  const { spawn } = childProcess();
  return supervise((settings) => spawn(command, { ...settings, shell: true }), options);
}

async function supervise(
  start: (settings: SpawnOptions) => ChildProcess,
  options: RunOptions,
): Promise<RunResult> {
  const { cwd, env, input, signal } = options;
  if (signal?.aborted) return resultOf('killed');
  try {
    const child = start({
      cwd,
      env: { ...process.env, ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', 'pipe', 'pipe'],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
    child.stdin?.on('error', () => {}).end(input);
    const [stdout, stderr] = [keep(child.stdout, options), keep(child.stderr, options)];
    const ending = await endOf(child, options);
    const exitCode = ending === 'exited' ? (child.exitCode ?? undefined) : undefined;
    return { ...resultOf(ending, exitCode), ...stdout(), stderr: stderr().stdout };
  } catch (error) {
    return { ...resultOf('notStarted'), stderr: whyNotStarted(error as Error, cwd) };
  }
}

function resultOf(ending: Ending, exitCode?: number): RunResult {
  const nothing = { stdout: '', stderr: '', bytes: Buffer.alloc(0), truncated: false };
  return { ending, ok: exitCode === 0, exitCode, ...nothing };
}

/** Node blames the program for a missing folder too. */
function whyNotStarted({ code, path, message }: NodeJS.ErrnoException, cwd = '.'): string {
  if (code !== 'ENOENT') return message;
  return existsSync(cwd) ? `${path} was not found (ENOENT)` : `${cwd} does not exist (ENOENT)`;
}

/** A failure to start is thrown. */
async function endOf(
  child: ChildProcess,
  { timeoutMs, brief, signal, endsLeftovers }: RunOptions,
): Promise<Ending> {
  const closed = new Promise((resolve) => child.on('close', resolve));
  const exited = new Promise((resolve, reject) => child.on('exit', resolve).on('error', reject));
  const { pid = 0 } = child;
  if (pid === 0) await exited;
  const release = brief ? undefined : endIfWeAreKilled(pid);
  let interrupted: Promise<Ending> | undefined;
  const interrupt = (ending: Ending): void => {
    interrupted ??= endTree(pid).then(() => ending);
  };
  const abort = (): void => interrupt('killed');
  signal?.addEventListener('abort', abort);
  const timer = timeoutMs === undefined ? undefined : setTimeout(interrupt, timeoutMs, 'timedOut');
  await exited.finally(() => {
    clearTimeout(timer);
    signal?.removeEventListener('abort', abort);
  });

  const own = child.signalCode ? 'killed' : 'exited';
  if (endsLeftovers && isAlive(-pid)) interrupt(own);
  // What the program started may still be tidying up, and would die of a closed pipe.
  const ending = (await interrupted) ?? own;
  const closePipes = (): void => child.stdio.forEach((stream) => stream?.destroy());
  // On a busy machine the timer may be due before the pipes were polled once more.
  const drain = setTimeout(() => setImmediate(closePipes), DRAIN_MS);
  await closed;
  clearTimeout(drain);
  release?.();
  return ending;
}

/** Starts collecting a stream. The function that it gives reads what has come. */
function keep(
  stream: Readable | null,
  { maxBytes = MAX_BYTES, onOutput }: RunOptions,
): () => Pick<RunResult, 'stdout' | 'bytes' | 'truncated'> {
  const chunks: Buffer[] = [];
  let size = 0;
  stream?.on('data', (chunk: Buffer) => {
    if (size < maxBytes) chunks.push(chunk);
    size += chunk.length;
    onOutput?.(chunk);
  });
  return () => {
    const bytes = Buffer.concat(chunks, Math.min(size, maxBytes));
    return { stdout: bytes.toString(), bytes, truncated: size > maxBytes };
  };
}
