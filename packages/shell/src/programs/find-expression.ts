import { matcher } from '../bash/pattern.ts';
import type { Found } from '../files/walk.ts';
import { attempt, deeper } from '../limits.ts';
import { not, type Status } from '../shell.ts';
import type { FileSystem, Word } from '../types.ts';
import { among, byEachName, entryOf } from '../word.ts';

/** Undefined where a test cannot be decided, so the entry may be picked. */
type Test = (found: Found) => Status;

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

const KINDS = { file: 'f', directory: 'd', symlink: 'l', device: 'b', other: 's' };
const SIZES = { c: 1, w: 2, b: 512, k: 2 ** 10, M: 2 ** 20, G: 2 ** 30 };
const ALWAYS =
  '-depth -d -xdev -mount -follow -noleaf -daystart -true -ignore_readdir_race -nowarn';
const NO_OPERAND = `${ALWAYS} -false -empty -prune -readable -writable -executable -nouser -nogroup -quit`;

const TESTS = byEachName<(operand: string, name: string, fs: FileSystem) => Test>({
  [`${ALWAYS} -regextype -mindepth -maxdepth -false`]: (_, name) => () => name !== '-false',
  '-name -iname -path -ipath -wholename'(pattern, name) {
    const matches = matcher(pattern, name.startsWith('-i'));
    return (found) => matches(/^-i?name/.test(name) ? found.name : found.shown);
  },
  '-regex -iregex'(pattern, name) {
    // The dialect depends on the system, so a group or a choice may be written either way.
    const source = pattern.replace(/\\([(|)])/g, '$1');
    const expression = attempt(() => new RegExp(`^(?:${source})$`, name === '-iregex' ? 'i' : ''));
    return ({ shown }) => (/\)[*+{]/.test(source) ? undefined : expression?.test(shown));
  },
  '-type -xtype': (letters, name) => (found) =>
    name === '-xtype' && found.kind === 'symlink' ? undefined : letters.includes(KINDS[found.kind]),
  '-mtime -mmin': (wanted, name, fs) => (found) => {
    const minutes = (Date.now() - (fs.stat(found.path)?.modified ?? 0)) / 60_000;
    return compare(name === '-mmin' ? Math.ceil(minutes) : Math.floor(minutes / 1440), wanted);
  },
  '-size': (wanted, _, fs) => (found) => {
    const unit = entryOf(SIZES, wanted.slice(-1)) ?? SIZES.b;
    return compare(Math.ceil((fs.stat(found.path)?.size ?? 0) / unit), wanted);
  },
  '-empty': (_, __, fs) => (found) =>
    (found.kind === 'directory' ? fs.list(found.path)?.length : fs.stat(found.path)?.size) === 0,
});

function compare(actual: number, wanted: string): boolean {
  const direction = wanted.startsWith('+') ? 1 : wanted.startsWith('-') ? -1 : 0;
  return Math.sign(actual - Math.abs(Number.parseInt(wanted))) === direction;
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
  const take = (names: string): boolean => among(names, words[at]?.text) && ++at > 0;

  const action = (name: string, command: readonly Word[] = [], batched = false): Test => {
    const picked: Found[] = [];
    actions.push({ name, command, batched, picked });
    return (found) => {
      picked.push(found);
      return command.length === 0 || batched || undefined;
    };
  };

  function either(depth: number): Test {
    const choices: Test[][] = [[]];
    while (at < words.length && !take(')')) {
      if (take('-o -or ,')) choices.push([]);
      else if (!take('-a -and')) choices.at(-1)?.push(primary(deeper(depth)));
    }
    const conjunctions = choices.map((tests) => combine(tests, false));
    return combine(conjunctions, true);
  }

  function primary(depth: number): Test {
    if (take('(')) return either(depth);
    if (take('! -not')) {
      const test = primary(deeper(depth));
      return (found) => not(test(found));
    }
    const name = words[at++]?.text ?? '';
    if (among('-exec -execdir -ok -okdir', name)) {
      const start = at;
      const isEnd = (): boolean =>
        among(words[at - 1]?.text === '{}' ? '; +' : ';', words[at]?.text);
      while (at < words.length && !isEnd()) at++;
      return action(name, words.slice(start, at), words[at++]?.text === '+');
    }
    if (among('-print -print0 -delete -ls', name)) return action(name);
    unfiltered &&= among(`-type -mindepth -maxdepth ${ALWAYS}`, name);
    const operand = among(NO_OPERAND, name) || !name.startsWith('-') ? '' : words[at++]?.value;
    if (name === '-printf') return action(name);
    if (name === '-prune') return () => (pruned = true);
    if (supposedName !== undefined && !among(`${ALWAYS} -false`, name))
      return () => (name === '-name' ? operand === supposedName : undefined);
    if (operand === undefined) return () => undefined;
    if (name === '-mindepth' || name === '-maxdepth') depths[name] = Number(operand);
    return TESTS.get(name)?.(operand, name, fs) ?? (() => undefined);
  }

  const written = either(0);
  const test = actions.length > 0 ? written : combine([written, action('-print')], false);
  // -delete implies -depth, under which -prune does nothing.
  const prunes = !actions.some(({ name }) => name === '-delete');
  const visit = (found: Found): boolean => {
    pruned = false;
    if (found.depth >= depths['-mindepth']) test(found);
    return found.depth < depths['-maxdepth'] && !(pruned && prunes);
  };
  return { actions, unfiltered, visit };
}

/** Joins tests by "or" or "and": they stop at the first that gives `decisive`. */
function combine(tests: readonly Test[], decisive: boolean): Test {
  return (found) => {
    let outcome: Status = !decisive;
    for (const test of tests) {
      const result = test(found);
      if (result === decisive) return decisive;
      if (result === undefined) outcome = undefined;
    }
    return outcome;
  };
}
