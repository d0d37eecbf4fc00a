import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import {
  counted,
  firstFew,
  firstTime,
  keepWorking,
  pathWithin,
  tellUser,
  type AnswerOf,
  type Context,
  type VerdictOf,
} from '@hooks/core';
import { realPathOf, runShell, STAGE_LIMIT_SECONDS, type Stop } from '@hooks/repo';
import { earlierTexts } from './earlier-text.ts';
import { failureOf, runSettings } from './formatters/program.ts';
import { Formatting } from './formatting.ts';
import { failureNotice, syntaxFact } from './messages.ts';
import type { Options } from './options.ts';
import { TIMEOUT_MS } from './outcome.ts';

/** Leaves the last file its own time within the snippet's timeout. */
const BUDGET_MS = STAGE_LIMIT_SECONDS.format * 1000 - 2 * TIMEOUT_MS;
const MAX_FACTS = 10;

type Notice = VerdictOf<'tellUser'> | undefined;

/** At Stop, formats what the agent has changed since the last one. */
export function sweep(stop: Stop, options: Options, context: Context): Promise<AnswerOf<'stop'>> {
  const deadline = Date.now() + BUDGET_MS;
  return stop.rewriting(async () => {
    const { facts, notices } = await formatFiles(stop, options, context, deadline);
    notices.push(...(await runStopCommands(stop, options, context, deadline)));
    // A file may be broken on purpose, as a fixture is, so the agent hears of each error once.
    const news = facts.filter((fact) => firstTime(stop.sessionId, fact)).sort();
    const lines = firstFew(news, MAX_FACTS, (count) => `And ${count} more.`);
    return [...notices, news.length > 0 ? keepWorking(lines.join('\n')) : undefined];
  });
}

async function formatFiles(
  stop: Stop,
  options: Options,
  context: Context,
  deadline: number,
): Promise<{ facts: string[]; notices: Notice[] }> {
  const formatting = new Formatting(options, context);
  const textBefore = earlierTexts(stop);
  // Making a link changes nothing in its target, which may be the user's.
  const queue = stop.fresh.filter(
    ({ kind, absolute, doubtful }) =>
      kind !== 'deleted' && !doubtful && realPathOf(absolute) === absolute,
  );
  const facts: string[] = [];
  const notices: Notice[] = [];
  const takeTurns = async (): Promise<void> => {
    while (Date.now() < deadline) {
      const file = queue.pop();
      if (file === undefined) return;
      const outcome = await formatting.formatFile(file.absolute, () => textBefore(file));
      const path = formatting.nameOf(file.absolute);
      const fact = syntaxFact(path, outcome);
      if (fact !== undefined) facts.push(fact);
      notices.push(failureNotice(stop.sessionId, path, outcome));
    }
  };
  await Promise.all(Array.from({ length: Math.min(availableParallelism(), 8) }, takeTurns));
  formatting.close();
  if (queue.length > 0) {
    notices.push(
      tellUser(`format-on-write ran out of time, with ${counted(queue.length, 'file')} left.`),
    );
  }
  return { facts, notices };
}

async function runStopCommands(
  stop: Stop,
  { stopCommands }: Options,
  { projectDir }: Context,
  deadline: number,
): Promise<Notice[]> {
  const notices: Notice[] = [];
  for (const { command, cwd = '.' } of stopCommands) {
    const dir = realPathOf(resolve(projectDir, cwd));
    if (!stop.fresh.some(({ absolute, doubtful }) => !doubtful && pathWithin(dir, absolute)))
      continue;
    const timeoutMs = Math.max(deadline - Date.now(), 1);
    const result = await runShell(command, { ...runSettings(dir), timeoutMs });
    if (result.ok) continue;
    const name = cwd === '.' ? 'the project' : cwd;
    notices.push(failureNotice(stop.sessionId, name, failureOf(`\`${command}\``, result)));
  }
  return notices;
}
