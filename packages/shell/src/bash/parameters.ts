import type { ParameterExpansionPart, SimpleExpansionPart } from 'unbash';
import type { Piece, Shell, Slot } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, inTurn, isUnknown, joinWords, word } from '../word.ts';
import { numberIn } from './arithmetic.ts';
import { operate } from './operations.ts';
import { expandText, partsOf } from './pieces.ts';

export type Parameter = SimpleExpansionPart | ParameterExpansionPart;

/** The shell sets these itself, to values that differ from run to run. */
const SET_BY_SHELL =
  '$ ! - _ RANDOM SRANDOM SECONDS EPOCHSECONDS EPOCHREALTIME LINENO PPID BASHPID UID EUID HOSTNAME OSTYPE MACHTYPE HOSTTYPE BASH BASH_VERSION BASH_VERSINFO BASH_REMATCH PIPESTATUS FUNCNAME OPTARG OPTIND SHELL USER';

export function lookUp(name: string, shell: Shell): Slot {
  const { parameters } = shell;
  if (name === '@' || name === '*') return { values: parameters.slice(1) };
  if (name === '#') return { values: [word(String(parameters.length - 1))] };
  if (/^\d+$/.test(name)) return { values: parameters.slice(Number(name), Number(name) + 1) };
  if (name === 'PWD') return { values: [shell.cwd] };
  if (name === '?') return { values: [shell.status ? word('0') : shell.unknown('$?')] };
  const slot = shell.get(name);
  if (slot) return slot;
  if (name === 'HOME') return { values: [shell.home] };
  if (name === 'IFS') return { values: [word(' \t\n')] };
  if (name === 'BASH_SOURCE') return { values: parameters.slice(0, 1) };
  const maySet = shell.hasUnseenVariables || name.startsWith('npm_') || among(SET_BY_SHELL, name);
  return { values: maySet ? [shell.unknown(`$${name}`)] : [] };
}

export async function parameterPieces(
  part: Parameter,
  shell: Shell,
  quoted: boolean,
): Promise<Piece[]> {
  const full = part.type === 'ParameterExpansion' ? part : undefined;
  const { parameter: name = part.text.slice(1), index, operation } = full ?? {};
  const isWholeArray = shell.isZsh && !index && lookUp(name, shell).isArray;
  /** `@` or `*`, where it stands for all the elements. */
  const all = isWholeArray ? '*' : [name, index?.text].find((text) => among('@ *', text));
  const splits = !shell.isZsh || shell.options.includes('shwordsplit');
  const as = quoted ? 'quoted' : splits ? 'expanded' : 'whole';
  let values = (await select(name, full, !!all, shell)) ?? [shell.unknown(part.text)];
  const joined = (): Word[] => [joinWords(values, lookUp('IFS', shell).values[0]?.text.charAt(0))];
  // Zsh joins before it applies an operation, and bash after.
  const joinsFirst = shell.isZsh && quoted && all !== '@' && operation?.type !== 'Slice';
  if (joinsFirst && values.length > 1) values = joined();

  if (operation?.type === 'Default') {
    const { operator, operand } = operation;
    const isMissing = operator[0] === ':' ? values.every(({ text }) => !text) : !values[0];
    const applies = isMissing !== operator.endsWith('+');
    if (applies && /[-+]$/.test(operator)) {
      const pieces = await shell.session.substitute(partsOf(operand), shell, quoted);
      const split = pieces.map((it): Piece => (it.as === 'bare' && splits ? { ...it, as } : it));
      return [{ word: word(''), as }, ...split];
    }
    if (operator.endsWith('+')) values = [word('')];
    else if (applies && operator.endsWith('?')) shell.halt = 'exit';
    else if (applies) shell.assign(name, (values = [await expandText(operand, shell)]));
  } else if (values.length === 0 && !all) {
    if (shell.options.includes('nounset')) shell.halt = 'exit';
    values = [word('', { unset: name })];
  } else if (operation) {
    const list = name === all ? shell.parameters : all && values;
    values = (await operate(operation, values, list || undefined, shell)) ?? [
      shell.unknown(part.text),
    ];
  }
  if (all === '*' && quoted) values = joined();
  return values.map((value, at) => ({ word: value, as, apart: at > 0 }));
}

/** Applies a subscript, `#` and `!`. Undefined where the outcome cannot be known. */
async function select(
  name: string,
  part: ParameterExpansionPart | undefined,
  isAll: boolean,
  shell: Shell,
): Promise<readonly Word[] | undefined> {
  const slot = lookUp(name, shell);
  const { values, keys } = slot;
  const chosen = isAll
    ? values
    : part?.index
      ? await subscript(slot, await expandText(part.index, shell), shell)
      : values.slice(0, 1);
  if (!part?.prefix) return chosen;
  if (!chosen || values.some(isUnknown)) return undefined;
  const text = chosen[0]?.text ?? '';
  if (part.prefix === '#') return [word(String(isAll ? chosen.length : Array.from(text).length))];
  if (!isAll) return lookUp(text, shell).values.slice(0, 1);
  return values.map((_, index) => word(keys?.[index] ?? String(index)));
}

async function subscript(slot: Slot, index: Word, shell: Shell): Promise<Word[] | undefined> {
  const { values, keys, isArray } = slot;
  const isVague = [index, ...values].some(isUnknown);
  if (keys || !shell.isZsh) {
    const at = keys ? keys.indexOf(index.text) : await numberIn(index, shell);
    const found = at === undefined ? undefined : keys ? values[at] : values.at(at);
    return found ? [found] : at === undefined || isVague ? undefined : [];
  }
  // Zsh counts from 1, takes a range such as `[2,-1]`, and picks letters from a plain variable.
  const ends = await inTurn(index.text.split(','), async (it) => [await numberIn(word(it), shell)]);
  const [first = 0, last = first] = ends;
  if (isVague || ends.includes(undefined)) return undefined;
  const cut = <Item>(items: readonly Item[]): Item[] =>
    items.slice(first > 0 ? first - 1 : first, last < 0 ? items.length + last + 1 : last);
  return isArray ? cut(values) : values.map((it) => word(cut(Array.from(it.text)).join(''), it));
}
