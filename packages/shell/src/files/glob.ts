import { hasWildcard, matcher, unescapePattern } from '../bash/pattern.ts';
import type { Budget } from '../limits.ts';
import { anchor, child, isRooted, kindAt, pathFrom } from '../path.ts';
import type { Place } from '../shell.ts';
import type { Word } from '../types.ts';
import { UNKNOWN, word } from '../word.ts';

export interface GlobOptions {
  readonly dot?: boolean;
  readonly globstar?: boolean;
  readonly ignoreCase?: boolean;
}

const EVERY_NAME = /^(?:(?:\.|\?|\[[!^]\.\])*\*[.*]*)?$/;

/** The sorted paths that match a pattern, or one unknown word where they cannot be known. */
export function glob(
  pattern: Word,
  { cwd, fs }: Place,
  budget: Budget,
  options: GlobOptions,
): Word[] {
  const segments = pattern.text.split('/');
  const fixed = segments.findIndex((segment) => hasWildcard(segment) || segment.includes(UNKNOWN));
  if (fixed < 0) return [word(unescapePattern(pattern.text), pattern)];
  const lead = segments
    .slice(0, fixed)
    .map((segment) => `${unescapePattern(segment)}/`)
    .join('');
  const everything = segments.slice(fixed).every((segment) => EVERY_NAME.test(segment));
  const traits = {
    ...pattern,
    everything,
    bulk: 'glob',
    within: pathFrom(cwd, word(lead)).value,
  } as const;
  if (pattern.value === undefined || (cwd.value === undefined && !isRooted(lead))) {
    return [word(unescapePattern(pattern.text), traits)];
  }

  const absolute = (path: string): string => anchor(cwd.text, path);
  let exhausted = false;
  const list = (folder: string): NonNullable<ReturnType<typeof fs.list>> => {
    const entries = exhausted ? [] : (fs.list(absolute(folder)) ?? []);
    exhausted ||= !budget.look(entries.length + 1);
    return entries;
  };
  const visible = (name: string): boolean => options.dot === true || !name.startsWith('.');
  const below = (folder: string): string[] => [
    folder,
    ...list(folder).flatMap(({ name, kind }) =>
      kind === 'directory' && visible(name) ? below(`${folder}${name}/`) : [],
    ),
  ];

  let paths = [lead];
  const rest = segments.slice(fixed);
  for (const [index, segment] of rest.entries()) {
    const end = index === rest.length - 1 ? '' : '/';
    if (segment === '**' && options.globstar) {
      paths = paths.flatMap(below);
      if (end) continue;
    }
    if (!hasWildcard(segment)) {
      paths = paths.map((folder) => folder + unescapePattern(segment) + end);
      if (!end)
        paths = paths.filter(
          (path) => path !== '' && fs.stat(absolute(path).replace(/(.)\/$/, '$1')),
        );
      continue;
    }
    const matches = matcher(segment, options.ignoreCase);
    paths = paths.flatMap((folder) =>
      list(folder)
        .filter(({ name }) => (visible(name) || /^\\?\./.test(segment)) && matches(name))
        .filter(
          ({ name, kind }) =>
            !end ||
            kind === 'directory' ||
            (kind === 'symlink' && kindAt(fs, child(absolute(folder), name)) === 'directory'),
        )
        .map(({ name }) => folder + name + end),
    );
  }
  if (exhausted) return [word(lead + UNKNOWN, { ...traits, source: rest.join('/') })];
  return paths.sort().map((path) => word(path, traits));
}
