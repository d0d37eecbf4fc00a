import {
  fileOf,
  firstTime,
  tellModel,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import { dirname, resolve } from 'node:path';
import { contentsBeforeTurn, inWorktreeOf } from '@hooks/repo';
import { replacedText } from '@hooks/tools';
import { Formatting } from './formatting.ts';
import { failureNotice, syntaxFact } from './messages.ts';
import type { Options } from './options.ts';
import { noteWritten } from './written.ts';

export async function afterEdit(
  input: InputOf<'afterWrite'>,
  options: Options,
  given: Context,
): Promise<AnswerOf<'afterWrite'>> {
  const file = resolve(input.cwd, fileOf(input));
  const context = inWorktreeOf(dirname(file), given);
  if (options.when === 'stop') {
    noteWritten(input.session_id, file);
    return undefined;
  }
  const formatting = new Formatting(options, context);
  const outcome = await formatting.formatFile(file, {
    isByFileTool: true,
    async *earlierTexts() {
      yield replacedText(input, context, file);
      yield (await contentsBeforeTurn(input, context, file))?.toString() ?? '';
    },
  });

  const path = formatting.nameOf(file);
  const fact = syntaxFact(path, outcome);
  if (fact === undefined) return failureNotice(input.session_id, path, outcome);
  // So that Stop does not say it again.
  firstTime(input.session_id, fact);
  return tellModel(fact);
}
