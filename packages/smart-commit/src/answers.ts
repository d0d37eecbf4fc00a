import { counted, firstTime, report, tellUser, type VerdictOf } from '@hooks/core';
import type { LeftOut } from './withhold.ts';

export type Answer = readonly VerdictOf<'report' | 'tellUser' | 'keepWorking'>[];

export const NEXT_TIME = 'The work goes into the next commit.';
const NAMED_FILES = 5;

export function say(lines: readonly string[]): Answer {
  return lines.length === 0
    ? []
    : [tellUser(lines.map((line) => `smart-commit: ${line}`).join('\n'))];
}

/** Reports why there is no commit. The user hears of it once within `scope`. */
export function skip(scope: string, line: string): Answer {
  return [report('skipped', line), ...say(firstTime(scope, line) ? [line] : [])];
}

/** Names each file once in a conversation, on one line for each reason. */
export function leftOutLines(session: string, leftOut: readonly LeftOut[]): string[] {
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))];
  return reasons.flatMap((reason) => {
    const paths = leftOut.filter((file) => file.reason === reason).map(({ path }) => path);
    const named = paths.slice(0, NAMED_FILES).filter((path) => firstTime(session, path, reason));
    const rest = paths.slice(NAMED_FILES);
    if (rest.length > 0 && firstTime(session, reason, String(rest.length), rest.at(-1) ?? ''))
      named.push(counted(rest.length, 'more file'));
    return named.length === 0 ? [] : `left out ${named.join(', ')} (${reason})`;
  });
}
