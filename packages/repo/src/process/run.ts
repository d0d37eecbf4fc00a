import type { ChildProcess, SpawnOptions } from 'node:child_process';
import { closeSync, existsSync, openSync } from 'node:fs';
import type { Readable } from 'node:stream';
import { isAlive, messageOf } from '@hooks/core';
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
  /** Both streams are appended, in order, to this private file instead of being kept. */
  readonly logFile?: string;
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
  const { cwd, env, input, maxBytes = MAX_BYTES, logFile, signal, onOutput } = options;
  if (signal?.aborted) return neverRan('killed', '');
  const output = logFile === undefined ? 'pipe' : openSync(logFile, 'a', 0o600);
  let child: ChildProcess;
  try {
    child = start({
      cwd,
      env: { ...process.env, ...env },
      stdio: [input === undefined ? 'ignore' : 'pipe', output, output],
      detached: process.platform !== 'win32',
      windowsHide: true,
    });
  } catch (error) {
    // Node throws some failures to start, and emits the others.
    return neverRan('notStarted', messageOf(error));
  } finally {
    if (output !== 'pipe') closeSync(output);
  }
  child.stdin?.on('error', () => {}).end(input);
  const [stdout, stderr] = [keep(child.stdout, maxBytes), keep(child.stderr, maxBytes)];
  if (onOutput) for (const stream of [child.stdout, child.stderr]) stream?.on('data', onOutput);

  const { ending, failure } = await endOf(child, options);
  const exitCode = ending === 'exited' ? (child.exitCode ?? undefined) : undefined;
  const bytes = Buffer.concat(stdout.chunks);
  return {
    ending,
    ok: exitCode === 0,
    exitCode,
    stdout: bytes.toString(),
    stderr: failure ? whyNotStarted(failure, cwd) : Buffer.concat(stderr.chunks).toString(),
    bytes,
    truncated: stdout.size > maxBytes,
  };
}

function neverRan(ending: RunResult['ending'], stderr: string): RunResult {
  const nothing = { stdout: '', bytes: Buffer.alloc(0), truncated: false };
  return { ending, ok: false, exitCode: undefined, stderr, ...nothing };
}

/** Node blames the program for a missing folder too. */
function whyNotStarted({ code, path, message }: NodeJS.ErrnoException, cwd = '.'): string {
  if (code !== 'ENOENT') return message;
  return existsSync(cwd) ? `${path} was not found (ENOENT)` : `${cwd} does not exist (ENOENT)`;
}

function endOf(
  child: ChildProcess,
  { timeoutMs, brief, signal, endsLeftovers }: RunOptions,
): Promise<{ ending: RunResult['ending']; failure?: Error }> {
  return new Promise((resolve) => {
    child.on('error', (failure) => resolve({ ending: 'notStarted', failure }));
    const { pid } = child;
    if (pid === undefined) return;
    const release = brief ? undefined : endIfWeAreKilled(pid);
    let interrupted: Promise<RunResult['ending']> | undefined;
    const interrupt = (ending: RunResult['ending']): void => {
      interrupted ??= endTree(pid).then(() => ending);
    };
    const abort = (): void => interrupt('killed');
    signal?.addEventListener('abort', abort);
    let timer = timeoutMs === undefined ? undefined : setTimeout(interrupt, timeoutMs, 'timedOut');
    const closePipes = (): void => child.stdio.forEach((stream) => stream?.destroy());
    child.on('exit', (_, killedBy) => {
      clearTimeout(timer);
      if (endsLeftovers && isAlive(-pid)) interrupt(killedBy ? 'killed' : 'exited');
      signal?.removeEventListener('abort', abort);
      // On a busy machine the timer may be due before the pipes were polled once more.
      const drain = (): void => {
        timer = setTimeout(() => setImmediate(closePipes), DRAIN_MS).unref();
      };
      // What the program started may still be tidying up, and would die of a closed pipe.
      if (interrupted) void interrupted.then(drain);
      else drain();
    });
    child.on('close', (_, killedBy) => {
      clearTimeout(timer);
      void (
        interrupted ?? Promise.resolve<RunResult['ending']>(killedBy ? 'killed' : 'exited')
      ).then((ending) => {
        release?.();
        return resolve({ ending });
      });
    });
  });
}

function keep(stream: Readable | null, maxBytes: number): { chunks: Buffer[]; size: number } {
  const kept = { chunks: [] as Buffer[], size: 0 };
  stream?.on('data', (chunk: Buffer) => {
    if (kept.size < maxBytes) kept.chunks.push(chunk.subarray(0, maxBytes - kept.size));
    kept.size += chunk.length;
  });
  return kept;
}
