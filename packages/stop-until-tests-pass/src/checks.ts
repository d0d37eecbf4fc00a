import { relative, resolve, sep } from 'node:path';
import { hashOf, orAllOthers, pathMatcher } from '@hooks/core';
import { findTestCommands, projectDirIn, type Changes } from '@hooks/repo';
import type { Options } from './options.ts';

export interface Check {
  readonly command: string;
  readonly dir: string;
  /** Names it to people, and in stored state. */
  readonly label: string;
  /** It comes from the options, and not from a file that the agent may have written. */
  readonly trusted: boolean;
  /** For a check with globs: stands for the agent's changes that match. Empty if none does. */
  readonly changes?: string | undefined;
}

export function checksFor(
  { checks }: Options,
  projectDir: string,
  { root, files }: Pick<Changes, 'root' | 'files'>,
): Check[] {
  const base = projectDirIn(root, projectDir);
  const fromBase = (path: string): string => relative(base, path).replaceAll(sep, '/');
  const checkOf = (command: string, dir: string, trusted: boolean): Check => {
    const label = dir === base ? `\`${command}\`` : `\`${command}\` in ${fromBase(dir)}`;
    return { command, dir, label, trusted };
  };
  if (checks.length === 0) {
    const paths = files.map(({ path }) => path);
    const found = findTestCommands(root, projectDir, paths);
    return found.map(({ command, dir }) => checkOf(command, dir, false));
  }
  return checks.map((given) => {
    const { command, folder = '.', globs } = typeof given === 'string' ? { command: given } : given;
    const check = checkOf(command, resolve(base, folder), true);
    if (!globs) return check;
    const { matches } = pathMatcher(orAllOthers(globs), base);
    const matching = files.filter(({ absolute }) => matches(absolute));
    const listing = matching.map(({ path, hash }) => `${path}\0${hash}`).join('\0');
    return { ...check, changes: listing && hashOf(listing) };
  });
}
