import type { Word as Syntax } from 'unbash';
import { placeOf, type Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { joinWords, word } from '../word.ts';
import { lookUp } from './parameters.ts';
import { escapePattern, hasWildcard } from './pattern.ts';
import type { Piece } from './pieces.ts';
import { partsOf, substitute } from './substitute.ts';

/** Takes a word through all of bash's expansions, in bash's order. */
export async function expandFields(node: Syntax, shell: Shell): Promise<Word[]> {
  const parts = partsOf(node);
  const variants = parts.some(({ type }) => type === 'BraceExpansion')
    ? (await import('./braces.ts')).expandBraces(parts)
    : [parts];
  // `rm $(ls)` picks its files as `ls | xargs rm` does.
  const isList =
    parts.length === 1 &&
    parts[0]?.type === 'CommandExpansion' &&
    !parts[0].text.includes('mktemp');
  const words: Word[] = [];
  for (const variant of variants) {
    shell.session.budget.checkTime();
    for (const field of split(await substitute(variant, shell, false), shell)) {
      for (const each of await matchFiles(field, shell))
        words.push(isList ? { bulk: 'xargs', ...each } : each);
    }
  }
  return words;
}

function split(pieces: readonly Piece[], shell: Shell): Piece[][] {
  const separators = separatorsIn(lookUp('IFS', shell).values[0]?.value);
  const fields: Piece[][] = [];
  let field: Piece[] = [];
  const close = (evenIfEmpty = false): void => {
    if (evenIfEmpty || field.some(({ word, as }) => word.text !== '' || as === 'quoted'))
      fields.push(field);
    field = [];
  };
  for (const piece of pieces) {
    if (piece.apart) close();
    if (piece.as !== 'expanded') {
      field.push(piece);
      continue;
    }
    for (const [index, text] of piece.word.text.split(separators).entries()) {
      if (index % 2 === 1) close(text.trim() !== '');
      else field.push({ ...piece, word: word(text, piece.word) });
    }
  }
  close();
  return fields;
}

/** Matches, and captures, one separator: a run of blanks, or another character of IFS among blanks. */
export function separatorsIn(ifs = ' \t\n'): RegExp {
  if (ifs === ' \t\n') return /([ \t\n]+)/;
  const blanks = `[${ifs.replace(/[^ \t\n]/g, '')}]`;
  const others = `[${ifs.replace(/[ \t\n]/g, '').replace(/[\\\]^-]/g, '\\$&')}]`;
  return new RegExp(`(${blanks}*${others}${blanks}*|${blanks}+)`);
}

async function matchFiles(field: readonly Piece[], shell: Shell): Promise<Word[]> {
  const whole = joinWords(
    field.map((piece) => piece.word),
    '',
  );
  if (!field.some(({ word, as }) => as !== 'quoted' && /[*?[(]/.test(word.text))) return [whole];
  const pattern = field
    .map(({ word, as }) => (as === 'quoted' ? escapePattern(word.text) : word.text))
    .join('');
  if (!hasWildcard(pattern) || shell.options.includes('noglob')) return [whole];
  const { glob } = await import('../files/glob.ts');
  const found = glob(word(pattern, whole), placeOf(shell), shell.session.budget, {
    dot: shell.options.includes('dotglob'),
    ignoreCase: shell.options.includes('nocaseglob'),
    // The client's shell may be zsh, where `**` always descends.
    globstar: shell.options.includes('globstar') || shell.via.length === 0,
  });
  if (found.length > 0 || shell.options.includes('nullglob')) return found;
  return [{ ...whole, bulk: 'glob' }];
}
