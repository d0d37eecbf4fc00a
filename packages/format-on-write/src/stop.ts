import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import {
  counted,
  firstFew,
  firstTime,
  keepWorking,
  pathWithin,
  report,
  type AnswerOf,
  type Context,
} from '@hooks/core';
import { realPathOf, runShell, type Stop } from '@hooks/repo';
import { failureOf, FILE_TIMEOUT_MS, runSettings } from '@hooks/tools';
import { Formatting } from './formatting.ts';
import { failureNotice, syntaxFact } from './messages.ts';
import type { Options } from './options.ts';
import { failed, type Outcome } from './outcome.ts';
import { wasWritten } from './written.ts';

export const STOP_SECONDS = 300;
/** Leaves the last file its own time within the snippet's timeout. */
const BUDGET_MS = STOP_SECONDS * 1000 - 2 * FILE_TIMEOUT_MS;
const MAX_FACTS = 10;

type Result = readonly [path: string, outcome: Outcome];

/** At Stop, formats what the agent has changed since the last one. */
export function formatTurn(
  stop: Stop,
  options: Options,
  context: Context,
): Promise<AnswerOf<'stop'>> {
  const deadline = Date.now() + BUDGET_MS;
  return stop.rewriting(async () => {
    const results = [
      ...(await formatFiles(stop, options, context, deadline)),
      ...(await runStopCommands(stop, options, context, deadline)),
    ];
    // A file may be broken on purpose, as a fixture is, so the agent hears of each error once.
    const news = results
      .flatMap((result) => syntaxFact(...result) ?? [])
      .filter((fact) => firstTime(stop.sessionId, fact));
    const lines = firstFew(news.sort(), MAX_FACTS, (count) => `And ${count} more.`);
    return [
      ...results.map((result) => failureNotice(stop.sessionId, ...result)),
      news.length > 0 ? keepWorking(lines.join('\n')) : undefined,
      reportOn(results.map(([, { kind }]) => kind)),
    ];
  });
}

function reportOn(kinds: Outcome['kind'][]): ReturnType<typeof report> {
  const done = kinds.filter((kind) => kind === 'formatted').length;
  const left = kinds.filter((kind) => kind === 'failed' || kind === 'syntaxError').length;
  if (left > 0) return report('failed', `${counted(left, 'file')} could not be formatted`);
  return done > 0 ? report('passed', 'formatted') : report('skipped', 'no formatter applies');
}

async function formatFiles(
  stop: Stop,
  options: Options,
  context: Context,
  deadline: number,
): Promise<Result[]> {
  const formatting = new Formatting(options, context);
  // Making a link changes nothing in its target, which may be the user's.
  const queue = stop.fresh.filter(
    ({ kind, absolute, doubtful }) =>
      kind !== 'deleted' && !doubtful && realPathOf(absolute) === absolute,
  );
  const results: Result[] = [];
  const formatQueued = async (): Promise<void> => {
    while (Date.now() < deadline && !context.signal.aborted) {
      const file = queue.pop();
      if (file === undefined) return;
      const outcome = await formatting.formatFile(file.absolute, {
        isByFileTool: wasWritten(stop.sessionId, file.absolute),
        async *earlierTexts() {
          const before = await stop.beforeTurn(file.movedFrom ?? file.path);
          yield before?.toString() ?? (file.shared || file.movedFrom ? undefined : '');
        },
      });
      results.push([formatting.nameOf(file.absolute), outcome]);
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 8) }, formatQueued));
  if (queue.length > 0)
    results.push([`the rest, ${counted(queue.length, 'file')},`, failed('It ran out of time.')]);
  return results;
}

async function runStopCommands(
  stop: Stop,
  { stopCommands }: Options,
  context: Context,
  deadline: number,
): Promise<Result[]> {
  const results: Result[] = [];
  for (const { command, cwd = '.' } of stopCommands) {
    const dir = realPathOf(resolve(context.projectDir, cwd));
    if (!stop.fresh.some(({ absolute, doubtful }) => !doubtful && pathWithin(dir, absolute)))
      continue;
    const timeoutMs = Math.max(deadline - Date.now(), 1);
    const result = await runShell(command, { ...runSettings(context, dir), timeoutMs });
    results.push([
      cwd === '.' ? 'the project' : cwd,
      result.ok ? { kind: 'formatted', text: '' } : failed(failureOf(`\`${command}\``, result)),
    ]);
  }
  return results;
}
