import { anyMatcher, posixRegExp } from '../bash/pattern.ts';
import { search } from '../files/walk.ts';
import { parseFlags } from '../flags.ts';
import { child, kindAt, pathFrom } from '../path.ts';
import type { Flags, Word } from '../types.ts';
import { among, joinWords, textsOf, UNKNOWN, word } from '../word.ts';
import { contentOf, fromLines, toLines, type Printer } from './printer.ts';

/** Reading a file costs about as much as listing this many entries. */
const READ_COST = 25;
const GREP_VALUED = '-e -m -A -B -C --include --exclude --exclude-dir';
const GREP_FLAGS = `${GREP_VALUED} -v -i -E -F -x -w -h -s -a -n -o -P --color -I -r -R -l -L -Z -0 --null --files-with-matches`;

export const ls: Printer = ({ args, cwd, fs }) => {
  const { operands, flags, has } = parseFlags(args);
  if (flags.some(({ name }) => !among('-1 -a -A -d -t -r', name))) return undefined;
  const found: { name: string; age: number }[] = [];
  const add = (name: string, path: string): unknown =>
    found.push({ name, age: has('-t') ? -(fs.stat(path)?.modified ?? 0) : 0 });
  let within: string | undefined;
  for (const operand of operands.length > 0 ? operands : [word('.')]) {
    const path = pathFrom(cwd, operand).value;
    if (path === undefined) return undefined;
    const kind = kindAt(fs, path);
    if (kind === 'directory' && !has('-d')) {
      within = path;
      for (const { name } of fs.list(path) ?? [])
        if (has('-a -A') || !name.startsWith('.')) add(name, child(path, name));
    } else if (kind) add(operand.text, path);
  }
  const names = found
    .sort((a, b) => a.age - b.age || (a.name < b.name ? -1 : 1))
    .map((it) => it.name);
  const traits = { within, everything: !!within, ...joinWords(operands), bulk: 'find' } as const;
  return fromLines(has('-r') ? names.reverse() : names, traits);
};

/** `grep` and `rg`: the lines that match, or with `-l` the files. */
export const grep: Printer = async (invocation, { budget }) => {
  const { program, args, fs } = invocation;
  const parsed = parseFlags(args, { valued: GREP_VALUED });
  const { operands, flags, has, values } = parsed;
  const tests = (has('-e') ? values('-e') : operands.slice(0, 1)).map(({ text }) => {
    const source = has('-F')
      ? text.replace(/[^\w\s]/g, '\\$&')
      : text.replace(/^(.*)\\K/, '(?<=$1)');
    const bounded = has('-x') ? `^${source}$` : has('-w') ? `\\b${source}\\b` : source;
    return posixRegExp(bounded, program !== 'grep' || has('-E -F -P'), has('-i') ? 'gi' : 'g');
  });
  if (!tests.every((it) => !!it) || flags.some(({ name }) => !among(GREP_FLAGS, name)))
    return undefined;
  const selects = (line: string): boolean => tests.some((it) => line.search(it) >= 0) !== has('-v');
  const files = has('-e') ? operands : operands.slice(1);

  if (has('-l -L --files-with-matches')) {
    const [isIncluded, isExcluded] = [
      anyMatcher(values('--include')),
      anyMatcher(values('--exclude')),
    ];
    const isSkipped = anyMatcher(values('--exclude-dir'));
    // ripgrep leaves out what is hidden or ignored.
    const isHidden = (name: string, depth: number): boolean =>
      program === 'rg' && depth > 0 && /^\.|^node_modules$/.test(name);
    const found = (files.length > 0 ? files : [word('.')]).flatMap((root) =>
      search(root, invocation, budget, {
        enters: ({ name, depth }) =>
          (program === 'rg' || has('-r -R')) && !isHidden(name, depth) && !isSkipped(name),
        picks: ({ name, depth, kind, path }) =>
          kind === 'file' &&
          !(isHidden(name, depth) || isExcluded(name) || (has('--include') && !isIncluded(name))) &&
          budget.look(READ_COST) &&
          toLines(word(fs.read(path) ?? '')).some(selects) !== has('-L'),
      }),
    );
    const within = files[1] ? undefined : found[0]?.within;
    return fromLines(textsOf(found), { bulk: 'find', within }, has('-Z -0 --null') ? '\0' : '\n');
  }

  const printed: Word[] = [];
  for (const file of files.length > 0 ? files : [word('-')]) {
    const content = await contentOf([file], invocation);
    if (!content) return undefined;
    const label = files.length > 1 && !has('-h') ? `${file.text}:` : '';
    const lines = shownLines(toLines(content), selects, parsed).flatMap(([at, line]) => {
      const isCut = has('-o') && !line.includes(UNKNOWN);
      const parts = isCut ? tests.flatMap((it) => line.match(it) ?? []).filter(Boolean) : [line];
      return parts.map((part) => `${label}${has('-n') ? `${at + 1}:` : ''}${part}`);
    });
    printed.push(fromLines(lines, { ...content, everything: false }));
  }
  return joinWords(printed, '');
};

/** The lines that are selected, and those around them. The `--` between groups is left out. */
function shownLines(
  lines: string[],
  selects: (line: string) => boolean,
  { value }: Flags,
): [at: number, line: string][] {
  const [before = 0, after = 0] = ['-B -C', '-A -C'].map((names) =>
    Number(value(names)?.text ?? 0),
  );
  const selected = lines.flatMap((line, at) => (line.includes(UNKNOWN) || selects(line) ? at : []));
  const shown = lines.map(() => false);
  for (const at of selected.slice(0, Number(value('-m')?.text ?? Infinity)))
    shown.fill(true, Math.max(0, at - before), at + after + 1);
  return [...lines.entries()].filter(([at]) => shown[at]);
}
