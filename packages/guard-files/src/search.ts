import {
  among,
  baseName,
  matcher,
  parseFlags,
  pathFrom,
  posixRegExp,
  word,
  type Flags,
  type Invocation,
} from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { ignoredAmong } from './ignored.ts';
import { filesIn } from './nearby.ts';
import { below, real } from './places.ts';
import type { Policy } from './policy.ts';

/** A search through a folder that prints the lines that match. */
export interface Search {
  readonly folder: string;
  /** Undefined for a pattern that we cannot test, which may match anything. */
  readonly patterns: readonly (RegExp | undefined)[];
  readonly include: readonly string[];
  readonly exclude: readonly string[];
  readonly skipsHidden: boolean;
  readonly skipsIgnored: boolean;
  readonly hidesNames: boolean;
  /** It prints the lines around a match too. */
  readonly hasContext: boolean;
}

const DEPTH = 3;

/** The secret files of which a search would really print a line, with what it would print. */
export async function linesFound(
  search: Search,
  { isSecret }: Policy,
): Promise<{ path: string; printed: string }[]> {
  const { folder, patterns, include } = search;
  const isNamed = disk.stat(folder)?.kind === 'file';
  const files = isNamed ? [folder] : filesIn(folder, DEPTH);
  const found = files
    .filter((path) => isSecret(path) && (isNamed || isSearched(path, search)))
    .flatMap((path) => {
      const lines = disk.read(path)?.split(/\r?\n/) ?? [];
      const matching = lines.filter((line) =>
        patterns.some((pattern) => pattern?.test(line) ?? true),
      );
      const label = search.hidesNames ? '' : `./${below(folder, path) ?? ''}:`;
      const printed = (search.hasContext ? lines : matching)
        .map((line) => `${label}${line}\n`)
        .join('');
      return matching.length > 0 ? [{ path, printed }] : [];
    });
  if (isNamed || !search.skipsIgnored || include.length > 0) return found;
  const ignored = await ignoredAmong(
    folder,
    found.map(({ path }) => path),
  );
  return found.filter(({ path }) => !ignored?.includes(path));
}

function isSearched(path: string, { folder, include, exclude, skipsHidden }: Search): boolean {
  const relative = below(folder, path) ?? '';
  const fits = (glob: string): boolean =>
    matcher(
      glob
        .replaceAll('**/', '')
        .replace(/\{([^{}]*)\}/g, (_, list: string) => `@(${list.replaceAll(',', '|')})`),
    )(baseName(path));
  const hidden = skipsHidden && /(?:^|\/)\./.test(relative);
  if (include.length > 0 ? !include.some(fits) : hidden) return false;
  return !exclude.some((glob) => fits(glob) || relative.split('/').includes(glob));
}

const VALUED =
  '-e -f -m -A -B -C -g -t -T --regexp --glob --iglob --type --include --exclude --exclude-dir --max-count --max-depth --context --after-context --before-context';

/** The searches of a recursive `grep`, or of `rg` and its like. */
export function searchesOf({ program, args, cwd, input }: Invocation): Search[] {
  if (!among('grep egrep fgrep rg ag ack', program)) return [];
  const grep = program.endsWith('grep');
  const { operands, has, values } = parseFlags(args, { valued: VALUED });
  if (grep ? !has('-r -R --recursive') : has('-t --type --files')) return [];
  if (has('-q -l -L -c --quiet --count --files-with-matches --files-without-match')) return [];
  const given = values('-e --regexp');
  const folders = given.length > 0 ? operands : operands.slice(1);
  const globs = values('--include -g --glob --iglob').map(({ text }) => text);
  const texts = (given.length > 0 ? given : operands.slice(0, 1)).map(({ text }) => text);
  // All that it prints is what it was given.
  if (has('-o --only-matching') && texts.every((text) => /^[\w |-]+$/.test(text))) return [];
  const patterns = texts.map((text) => (has('-v') ? undefined : patternOf(text, program, has)));
  return (folders.length > 0 || (input && !grep) ? folders : [word('.')]).flatMap((each) => {
    const folder = pathFrom(cwd, each).value;
    // A file that is named is among the invocation's effects.
    if (folder === undefined || disk.stat(real(folder))?.kind !== 'directory') return [];
    return {
      folder: real(folder),
      patterns,
      include: globs.filter((glob) => !glob.startsWith('!')),
      exclude: [
        ...values('--exclude --exclude-dir').map(({ text }) => text),
        ...globs.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)),
      ],
      skipsHidden: !grep && !has('--hidden -.') && !args.some(({ text }) => /^-\w*uu/.test(text)),
      skipsIgnored: !grep && !has('-u --no-ignore --no-ignore-vcs'),
      hidesNames: has(grep ? '-h --no-filename' : '-I --no-filename'),
      hasContext: has('-A -B -C --context --after-context --before-context'),
    };
  });
}

function patternOf(text: string, program: string, has: Flags['has']): RegExp | undefined {
  const isFixed = program === 'fgrep' || has('-F --fixed-strings');
  const pattern = posixRegExp(
    isFixed ? text.replace(/\W/g, '.') : text,
    program !== 'grep' || has('-E -P'),
    has('-i --ignore-case') || (has('-S --smart-case') && text === text.toLowerCase()) ? 'i' : '',
  );
  if (!pattern || !has('-w --word-regexp')) return pattern;
  return new RegExp(`(?<!\\w)(?:${pattern.source})(?!\\w)`, pattern.flags);
}
