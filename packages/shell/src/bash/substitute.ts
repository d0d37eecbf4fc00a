import type { Word as Syntax, WordPart } from 'unbash';
import { checkSize } from '../limits.ts';
import { isZsh, unknownIn, type Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { joinWords, word } from '../word.ts';
import { evaluate } from './arithmetic.ts';
import { capture, processFile } from './capture.ts';
import { homeOf } from './cd.ts';
import { upToFault } from './nodes.ts';
import { parameterPieces } from './parameters.ts';
import { escapePattern } from './pattern.ts';
import type { Piece } from './pieces.ts';
import { withBraces, zshPieces } from './zsh-parameters.ts';

export function partsOf(node: Syntax): readonly WordPart[] {
  return node.parts ?? [{ ...node, type: 'Literal', text: node.text, value: node.value }];
}

/** Expands a word without splitting or globbing it, as in an assignment. */
export async function expandText(node: Syntax | undefined, shell: Shell): Promise<Word> {
  return join(await operandPieces(node, shell, false));
}

export async function expandQuoted(parts: readonly WordPart[], shell: Shell): Promise<Word> {
  return join(await substitute(parts, shell, true));
}

/** Expands a word into a pattern, in which what was quoted is escaped. */
export async function expandPattern(node: Syntax | undefined, shell: Shell): Promise<Word> {
  const pieces = await operandPieces(node, shell, false);
  return join(
    pieces.map((piece) =>
      piece.as === 'quoted' || piece.as === 'whole'
        ? { ...piece, word: word(escapePattern(piece.word.text)) }
        : piece,
    ),
  );
}

async function operandPieces(
  node: Syntax | undefined,
  shell: Shell,
  quoted: boolean,
): Promise<Piece[]> {
  return node ? substitute(partsOf(node), shell, quoted) : [];
}

function join(pieces: readonly Piece[]): Word {
  return joinWords(
    pieces.map((piece) => (piece.apart ? word(` ${piece.word.text}`, piece.word) : piece.word)),
    '',
  );
}

/** Replaces tildes, parameters, commands and arithmetic by their values. */
export async function substitute(
  written: readonly WordPart[],
  shell: Shell,
  quoted: boolean,
  atStart = true,
): Promise<Piece[]> {
  const named = written.map((part) => uniqueName(part, written, shell) ?? part);
  const parts = isZsh(shell) ? withBraces(named) : named;
  const pieces: Piece[] = [];
  let size = 0;
  for (const [index, part] of parts.entries()) {
    const next =
      part.type === 'Literal' && !quoted
        ? barePieces(part.text, shell, atStart && index === 0, index === parts.length - 1)
        : await partPieces(part, shell, quoted);
    for (const piece of next) {
      checkSize('a value', (size += piece.word.text.length + 1));
      pieces.push(piece);
    }
  }
  return pieces;
}

/** `/tmp/build-$$` is a name that nothing has yet, so which number it holds does not matter. */
function uniqueName(
  part: WordPart,
  parts: readonly WordPart[],
  { session }: Shell,
): WordPart | undefined {
  const [, name] = /^\$\{?(\$|S?RANDOM)\}?$/.exec(part.text) ?? [];
  const isInName = (other: WordPart): boolean => other !== part && /[a-z/]/i.test(other.text);
  if (!name || part.type === 'Literal' || !parts.some(isInName)) return undefined;
  const value = name === '$' ? '$$' : `${name}${session.invocations.length}`;
  return { ...part, type: 'SingleQuoted', value };
}

async function partPieces(part: WordPart, shell: Shell, quoted: boolean): Promise<Piece[]> {
  const as = quoted ? 'quoted' : 'expanded';
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return [{ word: word(part.value), as: 'quoted' }];
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.length > 0
        ? substitute(part.parts, shell, true)
        : [{ word: word(''), as: 'quoted' }];
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      return (isZsh(shell) ? zshPieces : parameterPieces)(part, shell, quoted, {
        pieces: (node) => operandPieces(node, shell, quoted),
        text: (node) => expandText(node, shell),
        pattern: (node) => expandPattern(node, shell),
      });
    case 'CommandExpansion': {
      // Bash parses backticks only as it runs them, and goes on with the command if that fails.
      const script = part.text.startsWith('`') ? upToFault(part.script) : part.script;
      const printed = await (await capture(script, shell))();
      let end = printed.text.length;
      while (printed.text[end - 1] === '\n') end--;
      const traits = printed.value === undefined ? { ...printed, source: part.text } : printed;
      return [{ word: word(printed.text.slice(0, end), traits), as }];
    }
    case 'ArithmeticExpansion': {
      const value = await evaluate(part.expression, shell, expandQuoted);
      return [
        { word: value === undefined ? unknownIn(shell, part.text) : word(String(value)), as },
      ];
    }
    case 'ProcessSubstitution': {
      return [{ word: await processFile(part, shell), as: 'quoted' }];
    }
    default: {
      if (!part.parts)
        return quoted
          ? [{ word: word(part.text), as }]
          : barePieces(part.text, shell, false, false);
      const open = part.text.slice(0, part.type === 'ExtendedGlob' ? 2 : 1);
      const edge = (text: string): Piece => ({ word: word(text), as: quoted ? 'quoted' : 'bare' });
      return [
        edge(open),
        ...(await substitute(part.parts, shell, quoted, false)),
        edge(part.text.slice(-1)),
      ];
    }
  }
}

/** Unquoted text: a backslash quotes the next character, and a leading tilde is a folder. */
export function barePieces(text: string, shell: Shell, first: boolean, last: boolean): Piece[] {
  const [tilde, lead = '', user, slash] =
    (first && /^([a-z_]\w*=)?~([\w+-]*)(?=(\/)|$)/i.exec(text)) || [];
  const folder = user !== undefined && (slash || last) ? tildeFolder(user, shell) : undefined;
  const pieces: Piece[] = folder ? [{ word: word(lead + folder.text, folder), as: 'quoted' }] : [];
  const rest = folder ? text.slice(tilde?.length) : text;
  for (const [index, chunk] of rest.split(/\\(.)/su).entries()) {
    const escaped = index % 2 === 1;
    if (chunk === '' || (escaped && chunk === '\n')) continue;
    pieces.push({ word: word(chunk), as: escaped ? 'quoted' : 'bare' });
  }
  return pieces;
}

function tildeFolder(user: string, shell: Shell): Word | undefined {
  const home = homeOf(shell);
  if (user === '' || home.text.endsWith(`/${user}`)) return home;
  if (user === '+') return shell.cwd;
  if (user === 'root') return word('/root');
  const sibling = home.text.replace(/[^/]*$/, user);
  return shell.session.fs.stat(sibling) ? word(sibling) : undefined;
}
