import type { ParsedScript, ProcessSubstitutionPart } from 'unbash';
import { record } from '../files/overlay.ts';
import { checkSize } from '../limits.ts';
import { inSubshell, type Output, type Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { joinWords, word } from '../word.ts';

export async function collect(outputs: readonly Output[]): Promise<Word> {
  const pieces: Word[] = [];
  let size = 0;
  for (const output of outputs) {
    const piece = await output();
    checkSize('an output', (size += piece.text.length));
    pieces.push(piece);
  }
  return joinWords(pieces, '');
}

/** Runs the commands of a substitution. */
export async function capture(script: ParsedScript | undefined, shell: Shell): Promise<Output> {
  const output: Output[] = [];
  if (script) {
    shell.status = await inSubshell(shell, { output, substitutedInto: shell.expanding }, (inner) =>
      shell.session.runNode(script, inner),
    );
  }
  return () => collect(output);
}

/** The file that `<(commands)` stands for, which `source` or `psql -f` can then read. */
export async function processFile(part: ProcessSubstitutionPart, shell: Shell): Promise<Word> {
  const output = await capture(part.script, shell);
  const path = `/dev/fd/${100 + shell.session.invocations.length}`;
  if (part.operator === '<')
    record(shell.session, path, { kind: 'file', text: (await output()).text });
  return word(path);
}
