import type { Word as Syntax, WordPart } from 'unbash';
import { LIMITS, pastLimit } from '../limits.ts';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';

/** The arguments that one written word becomes. Most need no expansion, and load none. */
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
  if (plain) return [word(node.value)];
  return import('./fields.ts').then(({ expandFields }) => expandFields(node, shell));
}

function isConstant(part: WordPart): boolean {
  if (part.type === 'DoubleQuoted') return part.parts.every(isConstant);
  return part.type === 'Literal' || part.type === 'SingleQuoted';
}
