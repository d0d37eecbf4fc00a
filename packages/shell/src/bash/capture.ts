import type { ParsedScript } from 'unbash';
import { checkSize } from '../limits.ts';
import type { Output, Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { inTurn, joinWords } from '../word.ts';

export async function collect(outputs: readonly Output[]): Promise<Word> {
  let size = 0;
  const pieces = await inTurn(outputs, async (output) => {
    const piece = await output();
    checkSize('an output', (size += piece.text.length));
    return [piece];
  });
  return joinWords(pieces, '');
}

/** Runs the commands of a substitution. */
export async function capture(script: ParsedScript | undefined, shell: Shell): Promise<Output> {
  const output: Output[] = [];
  const changes = { output, substitutedInto: shell.expanding };
  if (script) shell.status = await shell.subshell(changes, (inner) => inner.run(script));
  return () => collect(output);
}
