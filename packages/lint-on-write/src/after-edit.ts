import { dirname, resolve } from 'node:path';
import {
  fileOf,
  messageOf,
  tellModel,
  type AnswerOf,
  type Context,
  type InputOf,
} from '@hooks/core';
import { findCheckout, inWorktreeOf, realPathOf } from '@hooks/repo';
import { FILE_TIMEOUT_MS, replacedText, type Finding, type Versions } from '@hooks/tools';
import { failureNotice, jobsFor, listOf, newErrorsOf } from './linting.ts';
import { PACK, recall, remember } from './memory.ts';
import type { Options } from './options.ts';

/** Normal halfway through a change: the use, the assignment or the body comes with the next edit. */
const WAITS_FOR_STOP =
  /unused|useless-assignment|prefer-?const|useConst|no-?empty|require-await|useAwait|import-?type|type-imports|^(?:F401|F841|F842|ARG\d+|B007|I001|TCH?00\d|RUF059|RUF100)$/i;

export async function afterEdit(
  input: InputOf<'afterWrite'>,
  options: Options,
  given: Context,
): Promise<AnswerOf<'afterWrite'>> {
  const file = realPathOf(resolve(input.cwd, fileOf(input)));
  const context = inWorktreeOf(dirname(file), given);
  const project = realPathOf(context.projectDir);
  const session = input.session_id;
  const all = await jobsFor([file], options, project);
  const jobs = all.filter(
    ({ linter }) => !linter.isProjectWide && !recall(session).slow.includes(linter.name),
  );
  if (jobs.length === 0) return undefined;

  const setting = {
    context,
    pack: PACK,
    root: findCheckout(file)?.root ?? project,
    timeoutMs: FILE_TIMEOUT_MS,
  };
  const knowsOfSyntax = context.earlier.some(
    ({ stage, verdicts }) =>
      stage === 'format' && verdicts.some(({ kind }) => kind === 'tellModel'),
  );
  const counts = ({ rule }: Finding): boolean =>
    !WAITS_FOR_STOP.test(rule) && !(knowsOfSyntax && rule === 'syntax');
  async function earlier(): Promise<Versions> {
    const text = await replacedText(input, context, file);
    return new Map(text === undefined ? [] : [[file, text]]);
  }

  const errors: Finding[] = [];
  const notices = await Promise.all(
    jobs.map(async (job) => {
      try {
        return void errors.push(...(await newErrorsOf(job, setting, { earlier, counts })));
      } catch (error) {
        if (messageOf(error).includes('timed out'))
          remember(session, { slow: [...recall(session).slow, job.linter.name] });
        return failureNotice(session, job, error);
      }
    }),
  );
  return [
    ...notices,
    errors.length > 0
      ? tellModel(`This edit added lint errors:\n${listOf(errors, context)}`)
      : undefined,
  ];
}
