import { pathFrom } from '../path.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Traits, Word } from '../types.ts';
import { joinWords, word } from '../word.ts';

/** Says what a program prints, or undefined where that cannot be known. */
export type Printer = (
  invocation: Invocation,
  session: Pick<Session, 'budget'>,
) => Word | undefined | Promise<Word | undefined>;

export function fromLines(lines: readonly string[], traits?: Traits, end = '\n'): Word {
  return word(lines.map((line) => line + end).join(''), traits);
}

export function toLines({ text }: Word): string[] {
  return text === '' ? [] : text.replace(/\n$/, '').split('\n');
}

/** The content of the files given, or else of the input. */
export async function contentOf(
  files: readonly Word[],
  { cwd, fs, input }: Invocation,
): Promise<Word | undefined> {
  const contents: Word[] = [];
  for (const file of files.length > 0 ? files : [word('-')]) {
    const path = file.text === '-' ? undefined : pathFrom(cwd, file).value;
    const text = path && fs.read(path)?.replaceAll('\r\n', '\n');
    const content = file.text === '-' ? await input?.read() : text !== undefined && word(text);
    if (!content) return undefined;
    contents.push(content);
  }
  return joinWords(contents, '');
}
