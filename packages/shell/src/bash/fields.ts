import type { Word as Syntax, WordPart } from 'unbash';
import { glob } from '../files/glob.ts';
import { LIMITS, pastLimit } from '../limits.ts';
import { isZsh, placeOf, type Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { joinWords, word } from '../word.ts';
import { expandBraces } from './braces.ts';
import { lookUp } from './parameters.ts';
import { escapePattern, hasWildcard } from './pattern.ts';
import type { Piece } from './pieces.ts';
import { barePieces, partsOf, substitute } from './substitute.ts';

/** The arguments that one written word becomes. Most need no expansion. */
export function expandWord(node: Syntax, shell: Shell): Word[] | Promise<Word[]> {
  const { text } = node;
  // A quoted text or a substitution may be long, and is cheap. Parsing many small parts is not.
  if (
    text.length > LIMITS.marks &&
    !/^(?:'[^']*'|"(?:[^"]*"|\$\([^]*))$/.test(text) &&
    text.split(/[$*?[]/).length > LIMITS.marks
  ) {
    throw pastLimit('a word', LIMITS.marks, 'expansions');
  }
  const plain =
    !/[$`*?[{(]|(?:^|[=:])~/.test(text) ||
    (!/(?:^|[=:])~|^\$[=~]/.test(text) && (node.parts ?? []).every(isConstant));
  return plain ? [word(node.value)] : expandFields(node, shell);
}

function isConstant(part: WordPart): boolean {
  if (part.type === 'DoubleQuoted') return part.parts.every(isConstant);
  return part.type === 'Literal' || part.type === 'SingleQuoted';
}

/** Takes a word through all of bash's expansions, in bash's order. */
async function expandFields(node: Syntax, shell: Shell): Promise<Word[]> {
  const parts = partsOf(node);
  const hasBraces = parts.some(({ type }) => type === 'BraceExpansion');
  const variants = hasBraces && !isZsh(shell) ? expandBraces(parts) : [parts];
  // `rm $(ls)` picks its files as `ls | xargs rm` does.
  const isList =
    parts.length === 1 &&
    parts[0]?.type === 'CommandExpansion' &&
    !parts[0].text.includes('mktemp');
  const words: Word[] = [];
  for (const variant of variants) {
    shell.session.budget.checkTime();
    const fields = split(await substitute(variant, shell, false), shell);
    for (const field of isZsh(shell)
      ? fields.flatMap((each) => finishAsZsh(each, shell))
      : fields) {
      for (const each of await matchFiles(field, shell))
        words.push(isList ? { bulk: 'xargs', ...each } : each);
    }
  }
  return words;
}

/** Zsh expands braces and tildes after variables, so that `{1..$n}` counts. */
function finishAsZsh(field: readonly Piece[], shell: Shell): Piece[][] {
  const hasBraces = field.some(({ word, as }) => as === 'bare' && word.text.includes('{'));
  const parts = field.map(({ word: { text }, as }, pos): WordPart => {
    const isOpen = as === 'bare' || /^-?\d+$/.test(text);
    return { type: isOpen ? 'Literal' : 'SingleQuoted', text, value: text, pos, end: pos };
  });
  const pieceOf = ({ type, text, pos }: WordPart): Piece | never[] =>
    type === 'Literal' ? { word: word(text), as: 'bare' } : (field[pos] ?? []);
  const variants = hasBraces ? expandBraces(parts).map((each) => each.flatMap(pieceOf)) : [field];
  return variants.map((pieces) => {
    const start = pieces.findIndex((piece) => piece.word.text !== '');
    return pieces.flatMap((piece, at) =>
      at === start && piece.as === 'bare' && piece.word.text.startsWith('~')
        ? barePieces(piece.word.text, shell, true, at === pieces.length - 1)
        : piece,
    );
  });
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
  const mayGlob = ({ as }: Piece): boolean => as === 'bare' || (as === 'expanded' && !isZsh(shell));
  if (!field.some((piece) => mayGlob(piece) && /[*?[(]/.test(piece.word.text))) return [whole];
  const pattern = field
    .map((piece) => (mayGlob(piece) ? piece.word.text : escapePattern(piece.word.text)))
    .join('');
  if (!hasWildcard(pattern) || shell.options.includes('noglob')) return [whole];
  const found = glob(word(pattern, whole), placeOf(shell), shell.session.budget, {
    dot: shell.options.includes('dotglob'),
    ignoreCase: shell.options.includes('nocaseglob'),
    // In zsh `**` always descends, and a user's own bash may be set to.
    globstar: shell.options.includes('globstar') || isZsh(shell) || shell.via.length === 0,
  });
  if (found.length > 0 || shell.options.includes('nullglob')) return found;
  // What matches nothing stays as written, and `app/[id]/page.tsx` then names one file.
  return [/[*?(]/.test(pattern.replace(/\\./gs, '')) ? { ...whole, bulk: 'glob' } : whole];
}
