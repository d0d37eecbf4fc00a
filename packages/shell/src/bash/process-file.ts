import type { ProcessSubstitutionPart } from 'unbash';
import { record } from '../files/timeline.ts';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import { capture } from './capture.ts';

/** The file that `<(commands)` stands for, which `source` or `psql -f` can then read. */
export async function processFile(part: ProcessSubstitutionPart, shell: Shell): Promise<Word> {
  const output = await capture(part.script, shell);
  const path = `/dev/fd/${100 + shell.session.invocations.length}`;
  if (part.operator === '<')
    record(shell.session, path, { kind: 'file', text: (await output()).text });
  return word(path);
}
