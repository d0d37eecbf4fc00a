import {
  among,
  baseName,
  matcher,
  parseFlags,
  pathFrom,
  posixRegExp,
  textsOf,
  word,
} from '@hooks/shell';
import type { Flags, Invocation } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { isIgnored } from './git.ts';
import { CONTEXT } from './pipeline.ts';
import { below, filesIn, real } from './places.ts';
import type { Policy } from './policy.ts';

const VALUED = `${CONTEXT} -e -f -m -g -t -T --regexp --glob --iglob --type --include --exclude --exclude-dir --max-count --max-depth`;
const NAMES_ONLY = '-q -l -L -c --quiet --count --files-with-matches --files-without-match';

type Search = Pick<Invocation, 'program' | 'args' | 'cwd' | 'input'>;

/**
 * The secret files of which a recursive `grep`, or `rg` and its like, would really print a line,
 * with what it would print. A file that is named is among the invocation's effects instead.
 */
export async function linesFound(
  search: Search,
  policy: Policy,
): Promise<{ path: string; printed: string }[]> {
  const { program, args, cwd, input } = search;
  if (!among('grep egrep fgrep rg ag ack', program)) return [];
  const isGrep = program.endsWith('grep');
  const flags = parseFlags(args, { valued: VALUED });
  const { operands, has, values } = flags;
  if (has(NAMES_ONLY) || (isGrep ? !has('-r -R --recursive') : has('-t --type --files'))) return [];
  const texts = textsOf(has('-e --regexp') ? values('-e --regexp') : operands.slice(0, 1));
  // All that it prints is what it was given.
  if (has('-o --only-matching') && texts.every((text) => /^[\w |-]+$/.test(text))) return [];
  const named = operands.slice(has('-e --regexp') ? 0 : 1);
  const folders = (named.length > 0 || (input && !isGrep) ? named : [word('.')])
    .flatMap((it) => pathFrom(cwd, it).value ?? [])
    .map(real);

  const globs = textsOf(values('--include -g --glob --iglob'));
  const included = globs.filter((glob) => !glob.startsWith('!'));
  const excluded = [
    ...textsOf(values('--exclude --exclude-dir')),
    ...globs.flatMap((it) => /^!(.*)/.exec(it)?.[1] ?? []),
  ];
  // A glob overrides ripgrep's own rules.
  const isPicky = !isGrep && included.length === 0;
  const skipsHidden =
    isPicky && !has('--hidden -.') && !args.some(({ text }) => /^-\w*uu/.test(text));
  const skipsIgnored = isPicky && !has('-u --no-ignore --no-ignore-vcs');

  const found = [];
  for (const folder of folders) {
    for (const path of filesIn(folder).filter(policy.isSecret)) {
      const relative = below(folder, path) ?? '';
      const fits = (glob: string): boolean => globMatcher(glob)(baseName(path));
      if (excluded.some((glob) => fits(glob) || relative.split('/').includes(glob))) continue;
      if ((included[0] && !included.some(fits)) || (skipsHidden && /(?:^|\/)\./.test(relative)))
        continue;
      const label = has(isGrep ? '-h --no-filename' : '-I --no-filename') ? '' : `./${relative}:`;
      const printed = linesOf(path, texts, program, flags)
        .map((line) => `${label}${line}\n`)
        .join('');
      if (printed && !(skipsIgnored && (await isIgnored(path, '--no-index'))))
        found.push({ path, printed });
    }
  }
  return found;
}

function globMatcher(glob: string): (name: string) => boolean {
  const choices = (_: string, list: string): string => `@(${list.replaceAll(',', '|')})`;
  return matcher(glob.replaceAll('**/', '').replace(/\{([^{}]*)\}/g, choices));
}

/** The lines that match. With context, or a pattern that we cannot test, any line may be printed. */
export function linesOf(path: string, texts: string[], program: string, { has }: Flags): string[] {
  const tests = texts.map((text) => {
    const source =
      program === 'fgrep' || has('-F --fixed-strings') ? text.replace(/\W/g, '.') : text;
    const anyCase =
      has('-i --ignore-case') || (has('-S --smart-case') && text === text.toLowerCase());
    const test = posixRegExp(source, program !== 'grep' || has('-E -P'), anyCase ? 'i' : '');
    return test && has('-w --word-regexp')
      ? new RegExp(`(?<!\\w)(?:${test.source})(?!\\w)`, test.flags)
      : test;
  });
  const lines = disk.read(path)?.split(/\r?\n/) ?? [];
  const matching = lines.filter((line) => has('-v') || tests.some((it) => it?.test(line) ?? true));
  return matching.length > 0 && has(CONTEXT) ? lines : matching;
}
