import {
  fileOf,
  firstTime,
  tellModel,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import { resolve } from 'node:path';
import { Formatting } from './formatting.ts';
import { failureNotice, syntaxFact } from './messages.ts';
import type { Options } from './options.ts';

export async function afterEdit(
  input: InputOf<'afterWrite'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'afterWrite'>> {
  const formatting = new Formatting(options, context);
  const file = resolve(input.cwd, fileOf(input));
  const outcome = await formatting.formatFile(file, async () =>
    (await import('./replaced-text.ts')).replacedText(input, file),
  );
  formatting.close();

  const path = formatting.nameOf(file);
  const fact = syntaxFact(path, outcome);
  if (fact === undefined) return failureNotice(input.session_id, path, outcome);
  // So that Stop does not say it again.
  firstTime(input.session_id, fact);
  return tellModel(fact);
}
