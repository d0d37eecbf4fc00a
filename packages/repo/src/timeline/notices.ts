// What the timeline has to say, each thing once.
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { counted, firstFew, firstTime, tellUser, type Context, type VerdictOf } from '@hooks/core';
import { isCompiledProgram } from '../compiled.ts';
import { openCalls, unconfirmedAmong } from './calls.ts';
import { JUNK_FILE } from './names.ts';
import type { Place } from './place.ts';
import { authorOf, type State } from './state.ts';
import { loadProgress, saveProgress } from './turns.ts';
import { MAX_FILE_BYTES } from './versions.ts';

const LISTED = 10;

/** Asks the agent to claim the doubtful files that it has not heard of, where commits depend on it. */
export function doubtsIn(
  place: Place,
  state: State | undefined,
  session: string,
  { running }: Context,
): string | undefined {
  if (!state?.byGit || !running.has('smart-commit')) return undefined;
  const author = authorOf(state, session);
  const workedAt = state.sessions.get(session)?.workedAt ?? 0;
  const { doubts: toldAt = 0 } = loadProgress(place, session);
  if (workedAt <= toldAt) return undefined;
  const unconfirmed = unconfirmedAmong(openCalls(place.store));
  const paths = [...state.entries]
    .filter(([, { status }]) => status === 'uncommitted')
    .filter(([, { steps }]) =>
      steps.some(
        ({ by, call, isDoubtful, seenAt }) =>
          by === author &&
          isDoubtful &&
          !unconfirmed.has(call) &&
          seenAt > toldAt &&
          seenAt <= workedAt,
      ),
    )
    // The call that has just ended may have removed a new file again.
    .filter(([path, { base }]) => base !== undefined || existsSync(join(place.root, path)))
    .filter(([path, { version }]) => firstTime(session, 'doubt', path, version?.blob ?? ''))
    .map(([path]) => path)
    .filter(
      (path) => !JUNK_FILE.test(basename(path)) && !isCompiledProgram(join(place.root, path)),
    );
  if (paths.length === 0) return undefined;
  saveProgress(place, session, { doubts: workedAt });
  return [
    `${counted(paths.length, 'file')} changed while a command of yours ran, and may be the user's work:`,
    ...firstFew(paths, LISTED).map((path) => `  ${path}`),
    'They are left out of commits. If your command wrote one, `git add <file or folder>` claims it. Leave any other as it is.',
  ].join('\n');
}

/** Names what undo does not cover. */
export function limitsIn(
  place: Place,
  state: State | undefined,
): VerdictOf<'tellUser'> | undefined {
  if (!state || !place.copiesIgnored) return undefined;
  const large = [...state.entries]
    .filter(
      ([, { status, version }]) =>
        status === 'uncommitted' && (version?.size ?? 0) > MAX_FILE_BYTES,
    )
    .map(([path]) => `${path} (over ${MAX_FILE_BYTES / 1e6} MB)`);
  const crowded = state.crowded.map((folder) => `${folder}/ (too many files that are not in git)`);
  const news = [...crowded, ...large].filter((each) => firstTime(place.root, each));
  if (news.length === 0) return undefined;
  return tellUser(
    `guard-rm keeps no running copy of ${firstFew(news, LISTED).join(', ')}. It still checks the commands that name them.`,
  );
}
