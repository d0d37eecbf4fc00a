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
import type { Access } from './access.ts';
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
  /** What a `grep -v` after it takes out of the result. */
  readonly dropped?: RegExp | undefined;
}

const DEPTH = 3;

/** The secret files of which a search would really print a line. */
export async function secretsFound(search: Search, { isSecret }: Policy): Promise<Access[]> {
  const { folder, patterns, include, exclude } = search;
  const printed = filesIn(folder, DEPTH)
    .filter(isSecret)
    .filter((path) => {
      const relative = below(folder, path) ?? '';
      const fits = (glob: string): boolean =>
        matcher(
          glob
            .replaceAll('**/', '')
            .replace(/\{([^{}]*)\}/g, (_, list: string) => `@(${list.replaceAll(',', '|')})`),
        )(baseName(path));
      const hidden = search.skipsHidden && /(?:^|\/)\./.test(relative);
      if (include.length > 0 ? !include.some(fits) : hidden) return false;
      if (exclude.some((glob) => fits(glob) || relative.split('/').includes(glob))) return false;
      const lines = (disk.read(path)?.split(/\r?\n/) ?? []).filter(
        (line) => !search.dropped?.test(`./${relative}:${line}`),
      );
      return patterns.some((pattern) => lines.some((line) => pattern?.test(line) ?? true));
    });
  const ignored =
    printed.length > 0 && search.skipsIgnored && include.length === 0
      ? await (await import('./ignored.ts')).ignoredAmong(folder, printed)
      : [];
  return printed
    .filter((path) => !ignored.includes(path))
    .map((path) => ({ does: 'read', paths: [path, path] }));
}

const VALUED =
  '-e -f -m -A -B -C -g -t -T --regexp --glob --iglob --type --include --exclude --exclude-dir --max-count --max-depth --context --after-context --before-context';

/** The searches of a recursive `grep`, or of `rg` and its like. */
export function searchesOf({ program, args, cwd, input }: Invocation, next?: Invocation): Search[] {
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
    if (folder === undefined) return [];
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
      dropped: next && !has('-h -I --no-filename') ? droppedBy(next) : undefined,
    };
  });
}

function droppedBy({ program, args }: Invocation): RegExp | undefined {
  const { operands, has } = parseFlags(args, { valued: VALUED });
  const drops = among('grep egrep', program) && has('-v') && !has('-e -x -A -B -C');
  return drops && operands[0] ? patternOf(operands[0].text, program, has) : undefined;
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
