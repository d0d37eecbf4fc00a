import { parse, type Word as Syntax, type WordPart } from 'unbash';
import { baseName, dirName, pathFrom } from '../path.ts';
import type { Piece, Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { entryOf, joinWords, splitWord, UNKNOWN, word } from '../word.ts';
import { parameterPieces, type Parameter } from './parameters.ts';
import { expandText, literal } from './pieces.ts';

/** `$=name`, `$#name`, `$name[1]` and `$name:t`, which bash would end sooner. */
const UNBRACED = /^\$([=~#]?[a-z_]\w*|\d+)((?:\[[^\]\s]+\])?(?::[aAehlrtu])*)/i;
/** `${(flags)=name[1]:t}` */
const BRACED = /^\$\{(?:\((.*?)\))?([=~^]*)(.*?)((?::[aAehlrtu])*)\}$/s;

const MODIFIERS: Record<string, (text: string, shell: Shell) => string> = {
  a: (text, { cwd }) => pathFrom(cwd, word(text)).text,
  e: (text) => /\.([^./]*)$/.exec(text)?.[1] ?? '',
  h: dirName,
  l: (text) => text.toLowerCase(),
  r: (text) => text.replace(/\.[^./]*$/, ''),
  t: baseName,
  u: (text) => text.toUpperCase(),
};

/** Gives each parameter all the text that zsh takes as part of it. */
export function withBraces(parts: readonly WordPart[]): WordPart[] {
  const queue = [...parts];
  const result: WordPart[] = [];
  for (let part = queue.shift(); part; part = queue.shift()) {
    const isCandidate =
      part.type === 'SimpleExpansion' || (part.type === 'Literal' && /^\$[=~]/.test(part.text));
    const ahead = isCandidate ? [part, ...queue.slice(0, 8)].map(({ text }) => text).join('') : '';
    const [found, name = '', suffix = ''] = UNBRACED.exec(ahead) ?? [];
    if (!found || (!suffix && /^\w/.test(name))) {
      result.push(part);
      continue;
    }
    let taken = part.text;
    while (taken.length < found.length) taken += queue.shift()?.text ?? ' ';
    const rest = taken.slice(found.length);
    if (rest) queue.unshift(literal(rest));
    result.push(wordOf(`\${${name}${suffix}}`)?.parts?.[0] ?? part);
  }
  return result;
}

/** A parameter with zsh's flags and modifiers. Those that we do not follow make it unknown. */
export async function zshPieces(part: Parameter, shell: Shell, quoted: boolean): Promise<Piece[]> {
  const [, flags = '', marks = '', inner = '', modifiers = ''] = BRACED.exec(part.text) ?? [];
  const isNested = /^(?:"|\$[({])/.test(inner);
  if (!flags && !marks && !modifiers && !isNested) return parameterPieces(part, shell, quoted);

  const [, each, verb, , separator = '\n'] =
    /^(@?)(?:(f|[sj](?=\W))(?:(\W)(.+)\3)?)?$/.exec(flags) ?? [];
  const syntax = wordOf(isNested ? inner : `\${${inner}}`);
  const [plain] = syntax?.parts ?? [];
  const isJoined = quoted && !each && verb !== 'j';
  const pieces =
    !isNested && plain?.type === 'ParameterExpansion'
      ? await parameterPieces(plain, shell, isJoined)
      : [{ word: await expandText(syntax, shell), as: 'whole' } as Piece];
  if (each === undefined || marks.includes('^') || (isNested && syntax?.parts?.length !== 1))
    return [{ word: shell.unknown(part.text), as: 'whole' }];

  let values: Word[] = [];
  for (const { word: next, apart } of pieces)
    values.push(apart ? next : joinWords([...values.splice(-1), next], ''));
  for (const letter of modifiers.replaceAll(':', '').toLowerCase()) {
    const modify = entryOf(MODIFIERS, letter);
    values = values.map((value) =>
      word(value.value && modify ? modify(value.text, shell) : value.text && UNKNOWN, value),
    );
  }
  if (verb === 'j') values = [joinWords(values, separator)];
  else if (verb) values = splitWord(joinWords(values), separator);
  if (marks.includes('=')) values = values.flatMap((value) => splitWord(value, /[ \t\n]+/));
  const as = quoted ? 'quoted' : marks.includes('~') ? 'bare' : 'whole';
  return values.map((value, index) => ({ word: value, as, apart: index > 0 }));
}

function wordOf(text: string): Syntax | undefined {
  const command = parse(`: ${text}`).commands[0]?.command;
  const [first] = command?.type === 'Command' ? command.args : [];
  return first?.type === 'Word' ? first : undefined;
}
