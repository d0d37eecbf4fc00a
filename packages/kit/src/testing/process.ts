import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Place } from './payloads.ts';

export interface Finished {
  readonly exitCode: number | null;
  readonly signal: NodeJS.Signals | null;
  readonly stdout: string;
  readonly stderr: string;
}

export interface ProgramSetup {
  readonly stdin?: string | Uint8Array;
  readonly cwd?: string;
  readonly env?: Readonly<Record<string, string>>;
  readonly timeoutMs?: number;
  /** Gets the process as it starts, for a test that kills it. */
  readonly onStart?: (child: ChildProcess) => void;
}

/** Runs a program in a sandbox. It does not block, so mocks in this process can answer it. */
export async function runProgram(
  box: Place,
  [program = '', ...args]: readonly string[],
  setup: ProgramSetup = {},
): Promise<Finished> {
  const child = spawn(program, args, {
    cwd: setup.cwd ?? box.project,
    env: { ...box.env, ...setup.env },
    timeout: setup.timeoutMs ?? 110_000,
    killSignal: 'SIGKILL',
  });
  setup.onStart?.(child);
  // A program may exit without reading its input.
  child.stdin.on('error', () => {}).end(setup.stdin);
  const [stdout, stderr] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { exitCode: child.exitCode, signal: child.signalCode, stdout, stderr };
}
