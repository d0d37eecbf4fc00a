import { readdirSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { basename } from 'node:path';
import { attempt } from '@hooks/core';

/** Gives what a program prints. */
export type Run = (program: string, args: readonly string[], cwd?: string) => Promise<string>;

export interface Process {
  readonly pid: number;
  readonly parent: number;
  readonly group?: number;
  readonly user?: number;
  /** Without folder or `.exe`. Linux keeps 15 characters. */
  readonly name: string;
  readonly details: () => Promise<Details>;
}

/** What the system does not show is left out. These may hold secrets. */
export interface Details {
  readonly cwd?: string | undefined;
  /** The program and its arguments. */
  readonly args: readonly string[];
  readonly variables?: readonly string[] | undefined;
}

/** This machine's processes. */
export async function processTable(run: Run): Promise<Process[]> {
  if (process.platform === 'linux') return linuxTable();
  return process.platform === 'win32' ? windowsTable(run) : posixTable(run);
}

/** A process, then its ancestors. */
export function ancestryOf(pid: number, table: readonly Process[]): Process[] {
  const line = new Set(table.filter((each) => each.pid === pid));
  // A set is iterated as it grows, and ends a circle of reused ids.
  for (const { parent } of line) for (const each of table) if (each.pid === parent) line.add(each);
  return [...line];
}

function linuxTable(): Process[] {
  const pids = readdirSync('/proc').filter((name) => /^\d+$/.test(name));
  // A process may end while it is being read.
  return pids.flatMap((pid) => attempt(() => linuxProcess(pid)) ?? []);
}

function linuxProcess(pid: string): Process | undefined {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, 'utf8');
  const [, name = '', state, parent, group] = /\((.*)\) (\w) (\d+) (\d+)/s.exec(read('stat')) ?? [];
  if (state === 'Z') return undefined;
  const details = (): Promise<Details> =>
    Promise.resolve({
      cwd: attempt(() => readlinkSync(`/proc/${pid}/cwd`)),
      args: attempt(() => read('cmdline').split('\0').slice(0, -1)) ?? [],
      variables: attempt(() => read('environ').split('\0')),
    });
  const user = statSync(`/proc/${pid}`).uid;
  return { pid: Number(pid), parent: Number(parent), group: Number(group), user, name, details };
}

/** macOS and the BSDs. */
export async function posixTable(run: Run): Promise<Process[]> {
  const columns = ['pid=', 'ppid=', 'pgid=', 'uid=', 'comm='].flatMap((name) => ['-o', name]);
  const listing = await run('ps', ['-A', ...columns]);
  const rows = [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +(-?\d+) +(.+)$/gm)];
  return rows.map(([, pid = '', parent, group, user, path = '']) => ({
    pid: Number(pid),
    parent: Number(parent),
    group: Number(group),
    user: Number(user),
    name: basename(path),
    async details() {
      const [files, args, command] = await Promise.all([
        run('lsof', ['-a', '-d', 'cwd', '-Fn', '-p', pid]),
        run('ps', ['ww', '-o', 'command=', '-p', pid]),
        run('ps', ['eww', '-o', 'command=', '-p', pid]),
      ]);
      const words = command.trim().split(' ');
      const variables = words.some((word) => word.startsWith('PATH=')) ? words : undefined;
      return { cwd: /^n(.+)$/m.exec(files)?.[1], args: args.trim().split(' '), variables };
    },
  }));
}

const WINDOWS_QUERY =
  '[Console]::OutputEncoding = [Text.Encoding]::UTF8; Get-CimInstance Win32_Process | ForEach-Object { $_.ProcessId, $_.ParentProcessId, $_.Name, $_.CommandLine -join [char]9 }';

async function windowsTable(run: Run): Promise<Process[]> {
  const listing = await run('powershell', ['-NoProfile', '-Command', WINDOWS_QUERY]);
  const rows = [...listing.matchAll(/(\d+)\t(\d+)\t(.+?)(?:\.exe)?\t(.*)$/gim)];
  if (rows.length === 0) throw new Error('PowerShell did not list the processes');
  return rows.map(([, pid, parent, name = '', command = '']) => {
    const words = [...command.matchAll(/"([^"]*)"|\S+/g)].map(([bare, quoted]) => quoted ?? bare);
    const details = (): Promise<Details> => Promise.resolve({ args: words });
    return { pid: Number(pid), parent: Number(parent), name, details };
  });
}
