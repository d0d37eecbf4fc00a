import { spawnSync } from 'node:child_process';
import { join, relative, resolve } from 'node:path';
import { excludeEntry } from '@hooks/host/install';
import { earlierVersions } from '../backups.ts';
import type { Place } from '../place.ts';
import { readExactly } from '../settings/file.ts';
import { fileChange, type Change } from './change.ts';

export const LOCAL_SETTINGS = '.claude/settings.local.json';
export const LOCAL_OPTIONS = '.claude/hook-packs.local.json';

/** Git's output, or undefined without git or outside a repository. */
export function git({ projectDir }: Place, args: string[], input = ''): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: projectDir, input, encoding: 'utf8' });
  // check-ignore exits with 1 where nothing is ignored.
  return status === 0 || status === 1 ? stdout : undefined;
}

/** For each of these paths that git ignores, the rule, as in `.gitignore:3 ".claude/*"`. */
export function ignoreRules(place: Place, paths: string[]): Map<string, string> | undefined {
  const input = paths.map((path) => `${relative(place.projectDir, path)}\0`).join('');
  const output = git(place, ['check-ignore', '--verbose', '-z', '--stdin'], input);
  if (output === undefined) return undefined;
  return new Map(
    [...output.matchAll(/(.*?)\0(.*?)\0(.*?)\0(.*?)\0/gs)]
      .filter(([, , , pattern]) => !pattern?.startsWith('!'))
      .map(([, file, line, pattern, path = '']) => [
        join(place.projectDir, path),
        `${file}:${line} "${pattern}"`,
      ]),
  );
}

/** Adds and drops personal files in info/exclude, which keeps them out of git and which nobody else sees. */
export function excludeChange(place: Place, added: string[], dropped: string[]): Change[] {
  const named = place.scope !== 'user' && git(place, ['rev-parse', '--git-path', 'info/exclude']);
  if (!named) return [];
  const path = resolve(place.projectDir, named.trimEnd());
  const text = readExactly(path);
  let after = dropped.reduce((rest, file) => rest.replace(excludeEntry(file), ''), text ?? '');
  for (const file of added.filter((it) => !after.includes(excludeEntry(it)))) {
    if (ignoreRules(place, [join(place.projectDir, file)])?.size === 0) after += excludeEntry(file);
  }
  if (after === (text ?? '')) return [];
  const wasAbsent = after === '' && [...earlierVersions(path, text)].includes(undefined);
  return fileChange({ path, text }, wasAbsent ? undefined : after);
}
