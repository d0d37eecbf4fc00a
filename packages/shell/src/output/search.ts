import { matcher } from '../bash/pattern.ts';
import { walk } from '../files/walk.ts';
import { parseFlags } from '../flags.ts';
import { baseName, child, kindAt, pathFrom } from '../path.ts';
import { posixRegExp } from '../regexp.ts';
import type { Word } from '../types.ts';
import { among, joinWords, UNKNOWN, word } from '../word.ts';
import { contentOf, fromLines, toLines, type Printer } from './lines.ts';

/** Reading a file costs about as much as listing this many entries. */
const READ_COST = 25;

export const ls: Printer = ({ args, cwd, fs }) => {
  const { operands, flags, has } = parseFlags(args);
  if (flags.some(({ name }) => !among('-1 -a -A -d -t -r', name))) return undefined;
  const found: { name: string; path: string }[] = [];
  let within: string | undefined;
  for (const operand of operands.length > 0 ? operands : [word('.')]) {
    const path = pathFrom(cwd, operand).value;
    if (path === undefined) return undefined;
    const kind = kindAt(fs, path);
    if (kind === 'directory' && !has('-d')) {
      within = path;
      for (const { name } of fs.list(path) ?? []) {
        if (has('-a -A') || !name.startsWith('.')) found.push({ name, path: child(path, name) });
      }
    } else if (kind) found.push({ name: operand.text, path });
  }
  const age = (path: string): number => (has('-t') ? -(fs.stat(path)?.modified ?? 0) : 0);
  const names = found
    .map(({ name, path }) => ({ name, age: age(path) }))
    .sort((a, b) => a.age - b.age || (a.name < b.name ? -1 : 1))
    .map(({ name }) => name);
  return fromLines(has('-r') ? names.reverse() : names, {
    within,
    everything: within !== undefined,
    ...joinWords(operands),
    bulk: 'find',
  });
};

/** `grep` and `rg`: the lines that match, or with `-l` the files. */
export const grep: Printer = async (invocation, { budget }) => {
  const { program, args, cwd, fs } = invocation;
  const { operands, flags, has, values } = parseFlags(args, {
    valued: '-e -m --include --exclude --exclude-dir',
  });
  const understood =
    '-e -v -i -E -F -x -w -h -s -a -m -n -o -P --color -I -r -R -l -L -Z -0 --null --include --exclude --exclude-dir --files-with-matches';
  if (flags.some(({ name }) => !among(understood, name))) return undefined;
  const patterns = (has('-e') ? values('-e') : operands.slice(0, 1)).map(({ text }) =>
    has('-F') ? text.replace(/[^\w\s]/g, '\\$&') : text.replace(/^(.*)\\K/, '(?<=$1)'),
  );
  const [start, end] = has('-x') ? ['^', '$'] : has('-w') ? ['\\b', '\\b'] : ['', ''];
  const tests = patterns.map((text) =>
    posixRegExp(start + text + end, program !== 'grep' || has('-E -F -P'), has('-i') ? 'i' : ''),
  );
  if (tests.includes(undefined)) return undefined;
  const selects = (line: string): boolean => tests.some((test) => test?.test(line)) !== has('-v');
  const partsOf = (line: string): string[] =>
    has('-o') && !line.includes(UNKNOWN)
      ? tests
          .flatMap((test) => (test && line.match(new RegExp(test, `g${test.flags}`))) ?? [])
          .filter(Boolean)
      : [line];
  const files = has('-e') ? operands : operands.slice(1);

  if (!has('-l -L --files-with-matches')) {
    const printed: Word[] = [];
    for (const file of files.length > 0 ? files : [word('-')]) {
      const content = await contentOf([file], invocation);
      if (!content) return undefined;
      const label = files.length > 1 && !has('-h') ? `${file.text}:` : '';
      const lines = toLines(content)
        .map((line, at) => ({ line, lead: has('-n') ? `${label}${at + 1}:` : label }))
        .filter(({ line }) => line.includes(UNKNOWN) || selects(line))
        .slice(0, Number(values('-m').at(-1)?.text ?? Infinity))
        .flatMap(({ line, lead }) => partsOf(line).map((part) => lead + part));
      printed.push(fromLines(lines, { ...content, everything: false }));
    }
    return joinWords(printed, '');
  }

  const named = (flag: string): ((name: string) => boolean) => {
    const matchers = values(flag).map(({ text }) => matcher(text));
    return (name) => matchers.some((matches) => matches(name));
  };
  const [included, excluded, excludedFolder] = [
    named('--include'),
    named('--exclude'),
    named('--exclude-dir'),
  ];
  const roots: readonly Word[] = files.length > 0 ? files : [word('.')];
  const found: string[] = [];
  const complete = roots.every((root) =>
    walk(root, invocation, budget, ({ shown, path, kind, depth }) => {
      const name = baseName(path);
      // ripgrep leaves out what is hidden or ignored.
      if (program === 'rg' && depth > 0 && (name.startsWith('.') || name === 'node_modules'))
        return false;
      if (
        kind === 'file' &&
        !excluded(name) &&
        (!has('--include') || included(name)) &&
        budget.look(READ_COST)
      ) {
        if (toLines(word(fs.read(path) ?? '')).some(selects) !== has('-L')) found.push(shown);
      }
      return (program === 'rg' || has('-r -R')) && !excludedFolder(name);
    }),
  );
  const within = roots[0] && roots.length === 1 ? pathFrom(cwd, roots[0]).value : undefined;
  return fromLines(
    complete && budget.look(0) ? found : [UNKNOWN],
    { bulk: 'find', within },
    has('-Z -0 --null') ? '\0' : '\n',
  );
};
