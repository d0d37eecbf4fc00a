import type { ParameterExpansionPart, SimpleExpansionPart, Word as Syntax } from 'unbash';
import { isZsh, unknownIn, type Shell, type Slot } from '../shell.ts';
import type { Word } from '../types.ts';
import { assign, slotOf } from '../variables.ts';
import { among, joinWords, word } from '../word.ts';
import { numberIn } from './arithmetic.ts';
import { homeOf } from './cd.ts';
import { operate } from './operations.ts';
import type { Piece } from './pieces.ts';

export type Parameter = SimpleExpansionPart | ParameterExpansionPart;

/** Ways to expand the word inside `${name:-word}` and the like. */
export interface Operands {
  pieces(node: Syntax | undefined): Promise<Piece[]>;
  text(node: Syntax | undefined): Promise<Word>;
  pattern(node: Syntax | undefined): Promise<Word>;
}

/** The shell sets these itself, to values that differ from run to run. */
const SET_BY_SHELL =
  '$ ! - _ RANDOM SRANDOM SECONDS EPOCHSECONDS EPOCHREALTIME LINENO PPID BASHPID UID EUID HOSTNAME OSTYPE MACHTYPE HOSTTYPE BASH BASH_VERSION BASH_VERSINFO BASH_REMATCH PIPESTATUS FUNCNAME OPTARG OPTIND SHELL USER';

export function lookUp(name: string, shell: Shell): Slot {
  const { parameters } = shell;
  if (name === '@' || name === '*') return { values: parameters.slice(1) };
  if (name === '#') return { values: [word(String(parameters.length - 1))] };
  if (/^\d+$/.test(name)) return { values: parameters.slice(Number(name), Number(name) + 1) };
  if (name === 'PWD') return { values: [shell.cwd] };
  if (name === '?') return { values: [shell.status ? word('0') : unknownIn(shell, '$?')] };
  const slot = slotOf(shell, name);
  if (slot) return slot;
  if (name === 'HOME') return { values: [homeOf(shell)] };
  if (name === 'IFS') return { values: [word(' \t\n')] };
  if (name === 'BASH_SOURCE') return { values: parameters.slice(0, 1) };
  return {
    values:
      shell.hasUnseenVariables || name.startsWith('npm_') || among(SET_BY_SHELL, name)
        ? [unknownIn(shell, `$${name}`)]
        : [],
  };
}

export async function parameterPieces(
  part: Parameter,
  shell: Shell,
  quoted: boolean,
  operands: Operands,
): Promise<Piece[]> {
  const full = part.type === 'ParameterExpansion' ? part : undefined;
  const name = full?.parameter ?? part.text.slice(1);
  const isWholeArray = isZsh(shell) && !full?.index && lookUp(name, shell).isArray;
  const all = isWholeArray
    ? '*'
    : [name, full?.index?.text].find((text) => text === '@' || text === '*');
  const splits = !isZsh(shell) || shell.options.includes('shwordsplit');
  const as = quoted ? 'quoted' : splits ? 'expanded' : 'whole';
  let values = await select(name, full, all !== undefined, shell, operands);
  const joined = (): Word[] => [
    joinWords(values, lookUp('IFS', shell).values[0]?.text.charAt(0) ?? ' '),
  ];
  // Zsh joins before it applies an operation, and bash after.
  if (
    isZsh(shell) &&
    quoted &&
    all !== '@' &&
    values.length > 1 &&
    full?.operation?.type !== 'Slice'
  )
    values = joined();

  const operation = full?.operation;
  if (operation?.type === 'Default') {
    const { operator, operand } = operation;
    const missing =
      values.length === 0 || (operator.startsWith(':') && values.every(({ text }) => !text));
    if (operator.endsWith('+') ? !missing : missing) {
      if (operator.endsWith('?')) shell.halt = 'exit';
      else if (!operator.endsWith('=')) {
        const pieces = await operands.pieces(operand);
        const split = pieces.map((piece): Piece =>
          piece.as === 'bare' && splits ? { ...piece, as } : piece,
        );
        return [{ word: word(''), as }, ...split];
      } else assign(shell, name, (values = [await operands.text(operand)]));
    } else if (operator.endsWith('+')) values = [word('')];
  } else if (values.length === 0 && !all) {
    if (shell.options.includes('nounset')) shell.halt = 'exit';
    values = [word('', { unset: name })];
  } else if (operation) {
    const list = name === all ? shell.parameters : all ? values : undefined;
    values = (await operate(operation, values, list, shell, operands)) ?? [
      unknownIn(shell, part.text),
    ];
  }

  if (all === '*' && quoted) values = joined();
  return values.map((value, index) => ({
    word: value,
    as,
    apart: index > 0,
  }));
}

/** Zsh counts from 1, takes a range such as `[2,-1]`, and picks letters from a plain variable. */
function subscript(
  values: readonly Word[],
  isArray: boolean | undefined,
  ends: readonly (number | undefined)[],
): Word[] | undefined {
  const [first, last = first] = ends;
  if (first === undefined || last === undefined || ends.includes(undefined)) return undefined;
  const cut = <Item>(items: readonly Item[]): Item[] =>
    items.slice(first > 0 ? first - 1 : first, last < 0 ? items.length + last + 1 : last);
  return isArray
    ? cut(values)
    : values.map((each) => word(cut(Array.from(each.text)).join(''), each));
}

async function select(
  name: string,
  part: ParameterExpansionPart | undefined,
  all: boolean,
  shell: Shell,
  operands: Operands,
): Promise<readonly Word[]> {
  const { values, keys, isArray } = lookUp(name, shell);
  const unknown = [unknownIn(shell, part?.text)];
  const vague = values.some(({ value }) => value === undefined);
  let chosen = all ? values : values.slice(0, 1);
  if (part?.index && !all) {
    const index = await operands.text(part.index);
    if (isZsh(shell) && !keys) {
      const ends: (number | undefined)[] = [];
      for (const end of index.text.split(',')) ends.push(await numberIn(word(end), shell));
      chosen = (!vague && subscript(values, isArray, ends)) || unknown;
    } else {
      const at = keys ? keys.indexOf(index.text) : await numberIn(index, shell);
      const found = at === undefined || (keys && at < 0) ? undefined : values.at(at);
      chosen = found
        ? [found]
        : at === undefined || vague || index.value === undefined
          ? unknown
          : [];
    }
  }
  if (part?.prefix === '#') {
    return vague
      ? unknown
      : [word(String(all ? chosen.length : Array.from(chosen[0]?.text ?? '').length))];
  }
  if (part?.prefix !== '!') return chosen;
  if (vague) return unknown;
  if (all) return values.map((_, index) => word(keys?.[index] ?? String(index)));
  return lookUp(chosen[0]?.text ?? '', shell).values.slice(0, 1);
}
