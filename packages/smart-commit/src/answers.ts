import { counted, firstTime, report, tellUser, type VerdictOf } from '@hooks/core';
import type { LeftOut } from './withhold.ts';

export type Answer = readonly VerdictOf<'report' | 'tellUser' | 'keepWorking'>[];

export const NEXT_TIME = 'The work goes into the next commit.';
const NAMED_FILES = 10;

export function say(lines: readonly string[]): Answer {
  return lines.length === 0
    ? []
    : [tellUser(lines.map((line) => `smart-commit: ${line}`).join('\n'))];
}

/** Reports why there is no commit. The user hears of it once within `scope`. */
export function skip(scope: string, line: string): Answer {
  return [report('skipped', line), ...say(firstTime(scope, line) ? [line] : [])];
}

/** Names each file once in a conversation. */
export function leftOutLines(session: string, leftOut: readonly LeftOut[]): string[] {
  const named = leftOut
    .slice(0, NAMED_FILES)
    .filter(({ path, reason }) => firstTime(session, path, reason));
  const lines = named.map(({ path, reason }) => `left out ${path} (${reason})`);
  const rest = leftOut.slice(NAMED_FILES).map(({ path }) => path);
  if (rest.length > 0 && firstTime(session, String(rest.length), rest.at(-1) ?? '')) {
    lines.push(`left out ${counted(rest.length, 'more file')}; git status lists them.`);
  }
  return lines;
}
