import { matcher } from '../bash/pattern.ts';
import type { Found } from '../files/walk.ts';
import { deeper } from '../limits.ts';
import { baseName } from '../path.ts';
import { not } from '../shell.ts';
import type { FileSystem, Word } from '../types.ts';
import { among, entryOf } from '../word.ts';

/** Undefined where a test cannot be decided, so the entry may be picked. */
type Test = (found: Found) => boolean | undefined;

export interface Action {
  /** `-print`, `-delete`, `-exec` and so on. */
  readonly name: string;
  readonly command: readonly Word[];
  /** The command ends in `+`, and takes all entries at once. */
  readonly batched: boolean;
  readonly picked: Found[];
}

export interface Expression {
  readonly actions: readonly Action[];
  /** It tests nothing but type and depth. */
  readonly unfiltered: boolean;
  /** Applies the expression to an entry, and says whether find would enter it. */
  visit(this: void, found: Found): boolean;
}

const KINDS: Record<string, string> = { file: 'f', directory: 'd', symlink: 'l', device: 'b' };
const SIZES: Record<string, number> = { c: 1, w: 2, b: 512, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };
const ALWAYS =
  '-depth -d -xdev -mount -follow -noleaf -daystart -true -ignore_readdir_race -nowarn';
const NO_OPERAND = '-readable -writable -executable -nouser -nogroup -quit';

const glob =
  (part: (found: Found) => string, ignoreCase = false) =>
  (pattern: string): Test => {
    const matches = matcher(pattern, ignoreCase);
    return (found) => matches(part(found));
  };
const age =
  (unit: number, round: (age: number) => number) =>
  (wanted: string, fs: FileSystem): Test =>
  ({ path }) =>
    compare(round((Date.now() - (fs.stat(path)?.modified ?? 0)) / unit), wanted);
const regex =
  (flags: string) =>
  (pattern: string): Test => {
    // The dialect depends on the system, so a group or a choice may be written either way.
    const source = pattern.replace(/\\([(|)])/g, '$1');
    try {
      const expression = new RegExp(`^(?:${source})$`, flags);
      return /\)[*+{]/.test(source) ? () => undefined : ({ shown }) => expression.test(shown);
    } catch {
      return () => undefined;
    }
  };

const TESTS: Record<string, (operand: string, fs: FileSystem) => Test> = {
  '-name': glob(({ shown }) => baseName(shown)),
  '-iname': glob(({ shown }) => baseName(shown), true),
  '-path': glob(({ shown }) => shown),
  '-wholename': glob(({ shown }) => shown),
  '-ipath': glob(({ shown }) => shown, true),
  '-regex': regex(''),
  '-iregex': regex('i'),
  '-regextype': () => () => true,
  '-type':
    (letters) =>
    ({ kind }) =>
      letters.includes(KINDS[kind] ?? 's'),
  '-xtype':
    (letters) =>
    ({ kind }) =>
      kind === 'symlink' ? undefined : letters.includes(KINDS[kind] ?? 's'),
  '-mtime': age(86_400_000, Math.floor),
  '-mmin': age(60_000, Math.ceil),
  '-size':
    (wanted, fs) =>
    ({ path }) =>
      compare(
        Math.ceil((fs.stat(path)?.size ?? 0) / (entryOf(SIZES, wanted.slice(-1)) ?? 512)),
        wanted,
      ),
};

function compare(actual: number, wanted: string): boolean {
  const number = Math.abs(Number.parseInt(wanted));
  return wanted.startsWith('+')
    ? actual > number
    : wanted.startsWith('-')
      ? actual < number
      : actual === number;
}

/** With `supposedName`, only that `-name` test passes, and no other kind of test is decided. */
export function parseExpression(
  words: readonly Word[],
  fs: FileSystem,
  supposedName?: string,
): Expression {
  const actions: Action[] = [];
  const depths = { '-mindepth': 0, '-maxdepth': Infinity };
  let at = 0;
  let pruned = false;
  let unfiltered = true;
  const take = (names: string): boolean => among(names, words[at]?.text ?? '') && ++at > 0;

  const action = (name: string, command: readonly Word[] = [], batched = false): Test => {
    const picked: Found[] = [];
    actions.push({ name, command, batched, picked });
    return (found) => {
      picked.push(found);
      return command.length === 0 || batched || undefined;
    };
  };

  function either(depth: number): Test {
    const choices = [both(depth)];
    while (take('-o -or ,')) choices.push(both(depth));
    return combine(choices, true);
  }

  function both(depth: number): Test {
    const tests: Test[] = [];
    while (at < words.length && !among('-o -or , )', words[at]?.text ?? '')) {
      if (!take('-a -and')) tests.push(primary(deeper(depth)));
    }
    return combine(tests, false);
  }

  function primary(depth: number): Test {
    const name = words[at++]?.text ?? '';
    if (name === '!' || name === '-not') {
      const test = primary(deeper(depth));
      return (found) => not(test(found));
    }
    if (name === '(') {
      const group = either(depth);
      at++;
      return group;
    }
    if (among('-exec -execdir -ok -okdir', name)) {
      const start = at;
      while (
        at < words.length &&
        words[at]?.text !== ';' &&
        !(words[at]?.text === '+' && words[at - 1]?.text === '{}')
      )
        at++;
      return action(name, words.slice(start, at), words[at++]?.text === '+');
    }
    if (among('-print -print0 -delete -ls', name)) return action(name);
    if (!among(`-type -mindepth -maxdepth ${ALWAYS}`, name)) unfiltered = false;
    if (name === '-prune') return () => (pruned = true);
    if (name === '-empty' && supposedName !== undefined) return () => undefined;
    if (name === '-empty')
      return ({ path, kind }) =>
        (kind === 'directory' ? fs.list(path)?.length : fs.stat(path)?.size) === 0;
    if (name === '-false' || among(ALWAYS, name)) return () => name !== '-false';
    if (among(NO_OPERAND, name) || !name.startsWith('-')) return () => undefined;
    const operand = words[at++]?.value;
    if (name === '-printf') return action(name);
    if (supposedName !== undefined)
      return () => (name === '-name' ? operand === supposedName : undefined);
    if (name === '-mindepth' || name === '-maxdepth') {
      if (operand !== undefined) depths[name] = Number(operand);
      return () => true;
    }
    return (
      (operand === undefined ? undefined : entryOf(TESTS, name)?.(operand, fs)) ?? (() => undefined)
    );
  }

  const written = either(0);
  const test = actions.length > 0 ? written : combine([written, action('-print')], false);
  // -delete implies -depth, under which -prune does nothing.
  const prunes = !actions.some(({ name }) => name === '-delete');
  return {
    actions,
    unfiltered,
    visit(found) {
      pruned = false;
      if (found.depth >= depths['-mindepth']) test(found);
      return found.depth < depths['-maxdepth'] && !(pruned && prunes);
    },
  };
}

/** Joins tests by "or" or "and": they stop at the first that gives `decisive`. */
function combine(tests: readonly Test[], decisive: boolean): Test {
  return (found) => {
    let outcome: boolean | undefined = !decisive;
    for (const test of tests) {
      const result = test(found);
      if (result === decisive) return decisive;
      if (result === undefined) outcome = undefined;
    }
    return outcome;
  };
}
