import { baseName, GREP_CONTEXT, GREP_QUIET, matcher, textsOf, type GrepCall } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { isIgnored } from './git.ts';
import { below, filesIn } from './places.ts';
import type { Policy } from './policy.ts';

/** The secret files in a folder that a search would really read. */
export async function secretsSearched(
  folder: string,
  search: GrepCall,
  policy: Policy,
): Promise<string[]> {
  const { flags, has, values, isRipgrep, isRecursive } = search;
  if (!isRecursive || has(GREP_QUIET) || (isRipgrep && has('-t --type'))) return [];
  const globs = textsOf(values('--include -g --glob --iglob'));
  const included = globs.filter((glob) => !glob.startsWith('!'));
  const negated = globs.flatMap((glob) => /^!(.*)/.exec(glob)?.[1] ?? []);
  const excluded = [...textsOf(values('--exclude --exclude-dir')), ...negated];
  // A glob overrides ripgrep's own rules.
  const isPicky = isRipgrep && included.length === 0;
  const skipsHidden =
    isPicky && !has('--hidden -.') && flags.filter((it) => it.name === '-u').length < 2;
  const skipsIgnored = isPicky && !has('-u --no-ignore --no-ignore-vcs');

  const searched: string[] = [];
  for (const path of filesIn(folder).filter(policy.isSecret)) {
    const names = below(folder, path)?.split('/') ?? [];
    const fits = (glob: string): boolean => globMatcher(glob)(baseName(path));
    if (excluded.some((glob) => fits(glob) || names.includes(glob))) continue;
    if (included.length > 0 && !included.some(fits)) continue;
    if (skipsHidden && names.some((name) => name.startsWith('.'))) continue;
    if (linesFound(path, search) && !(skipsIgnored && (await isIgnored(path, '--no-index'))))
      searched.push(path);
  }
  return searched;
}

function globMatcher(glob: string): (name: string) => boolean {
  const choices = (_: string, list: string): string => `@(${list.replaceAll(',', '|')})`;
  return matcher(glob.replaceAll('**/', '').replace(/\{([^{}]*)\}/g, choices));
}

/** What it would print of a file. With context, or a pattern that we cannot test, that may be any line. */
export function linesFound(path: string, { tests, patterns, has }: GrepCall, label = ''): string {
  // All that it prints is what it was given.
  if (has('-o --only-matching') && patterns.every((text) => /^[\w |-]+$/.test(text))) return '';
  const lines = disk.read(path)?.split(/\r?\n/) ?? [];
  const matching = lines.filter(
    (line) => has('-v') || !tests || tests.some((it) => line.search(it) >= 0),
  );
  const shown = matching.length > 0 && has(GREP_CONTEXT) ? lines : matching;
  return shown.map((line) => `${label}${line}\n`).join('');
}
