import { firstFew, firstTime, messageOf, shorten, tellUser, type VerdictOf } from '@hooks/core';
import type { Finding, Job, Project } from '@hooks/tools';
import { PACK } from './memory.ts';

const MAX_SHOWN = 20;

/** A line for each error, in the order of the files. */
export function listOf(errors: readonly Finding[], project: Project): string {
  const lines = errors
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
    .map(
      ({ file, line, rule, message }) =>
        `${project.nameOf(file)}:${line} ${rule}: ${shorten(message.replace(/\s+/g, ' '), 300)}`,
    );
  return firstFew([...new Set(lines)], MAX_SHOWN, (count) => `And ${count} more.`).join('\n');
}

/** A tool's failure is told once in a conversation, and its absence once for the project. */
export function failureNotice(
  session: string,
  { linter, home }: Job,
  error: unknown,
): VerdictOf<'tellUser'> | undefined {
  const isMissing = messageOf(error).startsWith('This project uses ');
  const isNews = firstTime(isMissing ? '' : session, PACK, linter.name, home.path);
  return isNews
    ? tellUser(`${PACK} goes on without ${linter.name}. ${shorten(messageOf(error), 500)}`)
    : undefined;
}
