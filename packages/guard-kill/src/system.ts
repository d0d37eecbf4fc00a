import type { Context } from '@hooks/core';
import { linuxTable, posixTable, windowsTable, type Process, type Run } from './processes.ts';

const TIMEOUT_MS = 8000;

/** This machine's processes, for the length of one call. */
export interface System {
  readonly run: Run;
  readonly table: () => Promise<Process[]>;
  /** The client, then its ancestors. */
  readonly clientLine: () => Promise<Process[]>;
}

export function systemOf({ env, signal }: Context): System {
  const run: Run = (program, args, cwd) =>
    new Promise((resolve, reject) => {
      const setup = {
        env,
        cwd,
        signal,
        timeout: TIMEOUT_MS,
        maxBuffer: Infinity,
        windowsHide: true,
      };
      process
        .getBuiltinModule('node:child_process')
        .execFile(program, args, setup, (error, stdout) => {
          // Finding nothing is an exit code, and a missing program would find nothing for the agent too.
          if (error?.killed) reject(new Error(`${program} did not list the processes in time`));
          else resolve(stdout);
        });
    });
  const read = { linux: linuxTable, win32: windowsTable }[process.platform as string] ?? posixTable;
  let processes: Promise<Process[]> | undefined;
  const table = (): Promise<Process[]> => (processes ??= read(run));

  async function clientLine(): Promise<Process[]> {
    const all = await table();
    const named = lineOf(Number(env['CLAUDE_PID']), all);
    // A client that does not say who it is has started this hook, perhaps through a shell.
    const above = lineOf(process.ppid, all);
    const shells = above.findIndex(({ name }) => !/^(?:ba|da|z)?sh$/.test(name));
    return named.length > 0 ? named : above.slice(shells);
  }
  return { run, table, clientLine };
}

/** A process, then its ancestors. */
export function lineOf(pid: number, table: readonly Process[]): Process[] {
  const line = new Set(table.filter((each) => each.pid === pid));
  // A set is iterated as it grows, and ends a circle of reused ids.
  for (const { parent } of line) for (const each of table) if (each.pid === parent) line.add(each);
  return [...line];
}
