import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, readText, type Context } from '@hooks/core';

export interface TestCommand {
  readonly command: string;
  /** Where it runs. */
  readonly dir: string;
  /** What to call it, where the command itself differs from one change to the next. */
  readonly name?: string;
}

/** A look at one folder. What is missing or unreadable is empty. */
export interface Folder {
  readonly path: string;
  readonly has: (...names: string[]) => boolean;
  readonly text: (name: string) => string;
  readonly names: (subfolder?: string) => string[];
  /** The paths of its files, down to this many folders, but not those of dependencies. */
  readonly files: (depth: number) => string[];
}

export type Env = Context['env'];

export function folderAt(path: string): Folder {
  return {
    path,
    has: (...names) => names.some((name) => existsSync(join(path, name))),
    text: (name) => attempt(() => readText(join(path, name))) ?? '',
    names: (subfolder = '') => attempt(() => readdirSync(join(path, subfolder))) ?? [],
    files: (depth) => filesIn(path, depth),
  };
}

function filesIn(dir: string, depth: number): string[] {
  return (attempt(() => readdirSync(dir, { withFileTypes: true })) ?? []).flatMap((entry) => {
    const { name } = entry;
    if (!entry.isDirectory()) return name;
    if (depth === 0 || /^(?:\.|node_modules$|vendor$)/.test(name)) return [];
    return filesIn(join(dir, name), depth - 1).map((path) => `${name}/${path}`);
  });
}

/** The folder of the PATH that holds a program. */
export function folderOf(program: string, env: Env): Folder | undefined {
  const folders = (env['PATH'] ?? '').split(delimiter).filter(Boolean).map(folderAt);
  return folders.find(({ has }) => has(program));
}

/** Whether text can stand unquoted in a command, for sh and cmd.exe alike. */
export function isPlainWord(text: string): boolean {
  return /^[\w@.][\w@./+-]*$/.test(text);
}
