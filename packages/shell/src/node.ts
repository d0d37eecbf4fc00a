import {
  lstatSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  realpathSync,
  statSync,
} from 'node:fs';
import type { Dirent, Stats } from 'node:fs';
import { limits } from './limits.ts';
import { invocationsIn } from './read.ts';
import type { EntryKind, FileSystem, Invocation, ReadOptions } from './types.ts';

/** The real disk. */
export const nodeFileSystem: FileSystem = {
  stat: (path) =>
    attempt(() => {
      const stats = lstatSync(path, { throwIfNoEntry: false });
      return stats && { kind: kindOf(stats), size: stats.size, modifiedMs: stats.mtimeMs };
    }),
  list: (path) =>
    attempt(() =>
      readdirSync(path, { withFileTypes: true }).map((entry) => ({
        name: entry.name,
        kind: kindOf(entry),
      })),
    ),
  readLink: (path) => attempt(() => withForwardSlashes(readlinkSync(path))),
  realPath: (path) => attempt(() => withForwardSlashes(realpathSync.native(path))),
  readText: (path) =>
    attempt(() => {
      const stats = statSync(path);
      if (!stats.isFile() || stats.size > limits.size) return undefined;
      return new TextDecoder().decode(readFileSync(path));
    }),
};

/** The part of a hook's payload that describes a call of the Bash or PowerShell tool. */
export interface ShellCall {
  readonly tool_name: string;
  readonly tool_input: { readonly command: string };
  readonly cwd: string;
}

/** Reads a tool call's command against this machine's disk, environment and home folder. */
export async function invocationsOf(
  call: ShellCall,
  options: Partial<ReadOptions> = {},
): Promise<Invocation[]> {
  const env = options.env ?? process.env;
  const home =
    options.home ??
    env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'] ??
    (await import('node:os')).homedir();
  return invocationsIn(call.tool_input.command, {
    fs: nodeFileSystem,
    dialect: call.tool_name === 'PowerShell' ? 'powershell' : 'bash',
    ...options,
    env,
    cwd: withForwardSlashes(options.cwd ?? call.cwd),
    home: withForwardSlashes(home),
  });
}

function withForwardSlashes(path: string): string {
  return process.platform === 'win32' ? path.replaceAll('\\', '/') : path;
}

function kindOf(entry: Dirent | Stats): EntryKind {
  if (entry.isFile()) return 'file';
  if (entry.isDirectory()) return 'directory';
  if (entry.isSymbolicLink()) return 'symlink';
  return entry.isBlockDevice() ? 'device' : 'other';
}

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
