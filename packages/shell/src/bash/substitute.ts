import type { WordPart } from 'unbash';
import { checkSize } from '../limits.ts';
import type { Piece, Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import { evaluate } from './arithmetic.ts';
import { capture } from './capture.ts';
import { parameterPieces } from './parameters.ts';
import { upToFault } from './parse.ts';
import { withBraces, zshPieces } from './zsh.ts';

/** Replaces tildes, parameters, commands and arithmetic by their values. */
export async function substitute(
  written: readonly WordPart[],
  shell: Shell,
  quoted: boolean,
  atStart = true,
): Promise<Piece[]> {
  const named = written.map((part) => uniqueName(part, written, shell) ?? part);
  const parts = shell.isZsh ? withBraces(named) : named;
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
function uniqueName(part: WordPart, all: readonly WordPart[], shell: Shell): WordPart | undefined {
  const [, name] = /^\$\{?(\$|S?RANDOM)\}?$/.exec(part.text) ?? [];
  const isInName = (other: WordPart): boolean => other !== part && /[a-z/]/i.test(other.text);
  if (!name || part.type === 'Literal' || !all.some(isInName)) return undefined;
  const value = name === '$' ? '$$' : `${name}${shell.session.invocations.length}`;
  return { ...part, type: 'SingleQuoted', value };
}

async function partPieces(part: WordPart, shell: Shell, quoted: boolean): Promise<Piece[]> {
  const exactly = (text: string): Piece[] => [{ word: word(text), as: 'quoted' }];
  const expanded = (value: Word): Piece[] => [{ word: value, as: quoted ? 'quoted' : 'expanded' }];
  switch (part.type) {
    case 'Literal':
    case 'SingleQuoted':
    case 'AnsiCQuoted':
      return exactly(part.value);
    case 'DoubleQuoted':
    case 'LocaleString':
      return part.parts.length > 0 ? substitute(part.parts, shell, true) : exactly('');
    case 'SimpleExpansion':
    case 'ParameterExpansion':
      return (shell.isZsh ? zshPieces : parameterPieces)(part, shell, quoted);
    case 'CommandExpansion': {
      // Bash parses backticks only as it runs them, and goes on with the command if that fails.
      const script = part.script && part.text[0] === '`' ? upToFault(part.script) : part.script;
      const printed = await (await capture(script, shell))();
      const traits = printed.value === undefined ? { ...printed, source: part.text } : printed;
      return expanded(word(printed.text.replace(/(?<!\n)\n+$/, ''), traits));
    }
    case 'ArithmeticExpansion': {
      const value = await evaluate(part.expression, shell);
      return expanded(value === undefined ? shell.unknown(part.text) : word(String(value)));
    }
    case 'ProcessSubstitution': {
      // It stands for a file, which `source` or `psql -f` can then read.
      const { session } = shell;
      const output = await capture(part.script, shell);
      const path = `/dev/fd/${100 + session.invocations.length}`;
      const text = part.operator === '<' ? (await output()).text : undefined;
      if (text !== undefined) session.fs = session.fs.with(path, { kind: 'file', text });
      return exactly(path);
    }
    default: {
      const plain = (text: string): Piece[] =>
        quoted ? exactly(text) : barePieces(text, shell, false, false);
      if (!part.parts) return plain(part.text);
      const open = part.text.slice(0, part.type === 'ExtendedGlob' ? 2 : 1);
      const inner = await substitute(part.parts, shell, quoted, false);
      return [...plain(open), ...inner, ...plain(part.text.slice(-1))];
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

function tildeFolder(user: string, { home, cwd, session }: Shell): Word | undefined {
  if (user === '' || home.text.endsWith(`/${user}`)) return home;
  if (user === '+') return cwd;
  if (user === 'root') return word('/root');
  const sibling = home.text.replace(/[^/]*$/, user);
  return session.fs.stat(sibling) ? word(sibling) : undefined;
}
