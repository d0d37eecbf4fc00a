import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { earlierVersions } from '../history.ts';
import type { Place } from '../place.ts';
import { readExactly } from '../settings/file.ts';
import { fileChange, type Change } from './plan.ts';

const MARK = '# hook-packs: a personal file';
const LOCAL_SETTINGS = '.claude/settings.local.json';
const LOCAL_OPTIONS = '.claude/hook-packs.local.json';

/** Git's output, or undefined without git or outside a repository. */
function git({ projectDir }: Place, args: readonly string[], input = ''): string | undefined {
  const { status, stdout } = spawnSync('git', args, { cwd: projectDir, input, encoding: 'utf8' });
  // check-ignore exits with 1 where nothing is ignored.
  return status === 0 || status === 1 ? stdout : undefined;
}

/** For each of these paths that git ignores, the rule, as in `.gitignore:3 ".claude/*"`. */
export function ignoreRules(
  place: Place,
  paths: readonly string[],
): Map<string, string> | undefined {
  const input = paths.map((path) => `${relative(place.projectDir, path)}\0`).join('');
  const output = git(place, ['check-ignore', '--verbose', '-z', '--stdin'], input);
  if (output === undefined) return undefined;
  const rules = new Map<string, string>();
  for (const [, file, line, pattern = '', path = ''] of output.matchAll(
    /(.*?)\0(.*?)\0(.*?)\0(.*?)\0/gs,
  )) {
    if (!pattern.startsWith('!'))
      rules.set(join(place.projectDir, path), `${file}:${line} "${pattern}"`);
  }
  return rules;
}

export function isTracked(place: Place, path: string): boolean {
  return Boolean(git(place, ['ls-files', '--', path]));
}

/** Keeps personal files out of git through info/exclude, which nobody else sees. */
export function excludeLocalFiles(place: Place): Change[] {
  const wanted = place.scope === 'local' ? [LOCAL_OPTIONS, LOCAL_SETTINGS] : [LOCAL_OPTIONS];
  const exclude = excludeFile(place);
  if (!exclude) return [];
  const ignored = ignoreRules(
    place,
    wanted.map((file) => join(place.projectDir, file)),
  );
  const before = readExactly(exclude);
  const added = wanted
    .filter((file) => ignored?.has(join(place.projectDir, file)) === false)
    .map(entryOf)
    .filter((entry) => !before?.includes(entry));
  return added.length === 0 ? [] : fileChange(exclude, before, (before ?? '') + added.join(''));
}

/** Undoes that for the files that no pack needs. Options that still exist may hold a secret. */
export function releaseLocalFiles(
  place: Place,
  needed: { options: boolean; settings: boolean },
): Change[] {
  const exclude = excludeFile(place);
  const before = exclude && readExactly(exclude);
  if (!exclude || !before) return [];
  let after = needed.settings ? before : before.replace(entryOf(LOCAL_SETTINGS), '');
  if (!needed.options && !existsSync(join(place.projectDir, LOCAL_OPTIONS))) {
    after = after.replace(entryOf(LOCAL_OPTIONS), '');
  }
  const wasAbsent = after === '' && [...earlierVersions(exclude, before)].includes(undefined);
  return fileChange(exclude, before, wasAbsent ? undefined : after);
}

function excludeFile(place: Place): string | undefined {
  const path =
    place.scope === 'user' ? undefined : git(place, ['rev-parse', '--git-path', 'info/exclude']);
  return path && resolve(place.projectDir, path.trimEnd());
}

function entryOf(file: string): string {
  return `\n${MARK}\n**/${file}\n`;
}
