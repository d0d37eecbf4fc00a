import { join } from 'node:path';
import { attempt, homeDir, pathWithin, readText } from '@hooks/core';
import { findCheckout } from '@hooks/repo';
import type { Folder } from './folders.ts';

interface Rules {
  dir: string;
  text: string;
}

const repositoryRules = new WeakMap<Folder, Rules[]>();

/** Git's own answer would cost a process for each edit, and there is none outside a repository. */
export function isIgnoredByGit(file: string, folders: Folder[]): Promise<boolean> {
  const top = folders.at(-1);
  if (top && !repositoryRules.has(top)) repositoryRules.set(top, excludesOf(top.path));
  const excludes = (top && repositoryRules.get(top)) ?? [];
  return matches(file, [...rulesIn(folders, '.gitignore'), ...excludes]);
}

/** Whether a file of this name, in gitignore syntax, names the file from any folder above it. */
export function isIgnoredBy(name: string, file: string, folders: Folder[]): Promise<boolean> {
  return matches(file, rulesIn(folders, name));
}

function rulesIn(folders: Folder[], name: string): Rules[] {
  return folders.map((folder) => ({ dir: folder.path, text: folder.read(name) }));
}

function excludesOf(root: string): Rules[] {
  const commonDir = findCheckout(root)?.commonDir;
  if (commonDir === undefined) return [];
  const read = (path: string): string => attempt(() => readText(path)) ?? '';
  const userDir = join(process.env['XDG_CONFIG_HOME'] || join(homeDir(), '.config'), 'git');
  const named = [join(commonDir, 'config'), join(homeDir(), '.gitconfig'), join(userDir, 'config')]
    .map((config) => /^\s*excludesfile\s*=\s*"?([^"\r\n#;]+)/im.exec(read(config))?.[1])
    .find((path) => path !== undefined);
  const personal = named?.trim().replace(/^~/, homeDir) ?? join(userDir, 'ignore');
  return [join(commonDir, 'info/exclude'), personal].map((path) => ({
    dir: root,
    text: read(path),
  }));
}

/** The nearest rules come first and decide, but nothing comes back from an ignored folder. */
async function matches(file: string, rules: Rules[]): Promise<boolean> {
  const relevant = rules
    .map(({ dir, text }) => ({ dir, lines: linesThatMayMatch(text, pathWithin(dir, file) ?? '') }))
    .filter(({ lines }) => lines.length > 0);
  if (relevant.length === 0) return false;
  const { default: ignore } = await import('ignore');
  const matchers = relevant.map(({ dir, lines }) => ({ dir, matcher: ignore().add(lines) }));
  for (const { index, 0: separator } of file.matchAll(/[\\/]|$/g)) {
    const applicable = matchers.flatMap(({ dir, matcher }) => {
      const path = pathWithin(dir, file.slice(0, index + 1));
      return path ? { matcher, path: separator ? `${path}/` : path } : [];
    });
    const verdict = applicable
      .map(({ matcher, path }) => matcher.test(path))
      .find(({ ignored, unignored }) => ignored || unignored);
    if (verdict?.ignored) return true;
    // A folder that nearer rules bring back must not count against its files in the farther ones.
    for (const { matcher, path } of verdict ? applicable : []) matcher.add(`!/${path}`);
  }
  return false;
}

/** Compiling hundreds of patterns takes milliseconds. Most hold a word that the path lacks. */
function linesThatMayMatch(text: string, path: string): string[] {
  const lowerPath = path.toLowerCase();
  return text.split(/\r?\n/).filter((line) => {
    if (line.trim() === '' || line.startsWith('#')) return false;
    const words = line.replace(/\[.*\]/, '?').match(/[\w.-]+/g) ?? [];
    return words.every((word) => lowerPath.includes(word.toLowerCase()));
  });
}
