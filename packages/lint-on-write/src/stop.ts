import { readFileSync } from 'node:fs';
import {
  attempt,
  counted,
  hashOf,
  keepWorking,
  orAllOthers,
  pathMatcher,
  pathWithin,
  report,
  tellUser,
  type AnswerOf,
  type Context,
} from '@hooks/core';
import { git, realPathOf, type ChangedFile, type Stop } from '@hooks/repo';
import type { Finding, Versions } from '@hooks/tools';
import { linesOf, type Located } from './compare.ts';
import {
  failureNotice,
  jobsFor,
  listOf,
  MAX_BYTES,
  newErrorsOf,
  withDependents,
} from './linting.ts';
import { PACK, recall, remember } from './memory.ts';
import type { Options } from './options.ts';

export const STOP_SECONDS = 600;
const TOOL_TIMEOUT_MS = 120_000;
/** A slow tool is given up before the stage is, since a stage that fails holds the commit. */
const BUDGET_MS = (STOP_SECONDS - 30) * 1000;

export async function checkTurn(
  stop: Stop,
  options: Options,
  context: Context,
): Promise<AnswerOf<'stop'>> {
  const { root, sessionId } = stop;
  const key = `${sessionId} ${root}`;
  const memory = recall(key);
  if (!stop.hasNewWork && memory.open.length === 0) return report('skipped', 'nothing changed');
  const project = realPathOf(context.projectDir);
  const files = await filesToCheck(stop, memory.open.length > 0);
  const own = await jobsFor(
    files.map(({ absolute }) => absolute),
    options,
    pathWithin(root, project) ? project : root,
  );
  const jobs = await withDependents(own, root);

  const setting = {
    root,
    pack: PACK,
    context: {
      ...context,
      signal: AbortSignal.any([context.signal, AbortSignal.timeout(BUDGET_MS)]),
    },
    timeoutMs: TOOL_TIMEOUT_MS,
    uncommitted: [...stop.files, ...stop.others]
      .filter((it) => !it.committed && !it.nested)
      .map(({ absolute }) => absolute),
  };
  const excluded = pathMatcher(orAllOthers(options.exclude), project);
  const baseline = {
    earlier: () => context.once(earlierTexts, () => earlierTexts(stop, files)),
    counts: ({ file }: Finding) => pathWithin(root, file) !== undefined && !excluded.matches(file),
    isOpen: (error: Located) => memory.open.includes(idOf(error)),
  };
  const [found, ran, notices] = [
    new Map<string, Located>(),
    new Set<string>(),
    [] as ReturnType<typeof failureNotice>[],
  ];
  for (const job of jobs) {
    try {
      for (const error of await newErrorsOf(job, setting, baseline))
        found.set(`${idOf(error)} ${error.line}`, error);
      ran.add(job.linter.name);
    } catch (error) {
      notices.push(failureNotice(sessionId, job, error));
    }
  }
  context.signal.throwIfAborted();

  const errors = await withoutUsersLines([...found.values()], stop);
  if (errors.length === 0) {
    if (memory.open.length > 0) remember(key, { open: [], attempts: 0 });
    return [
      ...notices,
      ran.size > 0 ? report('passed', [...ran].join(', ')) : report('skipped', 'no tool applies'),
    ];
  }
  // A new turn earns new attempts only with new errors: the user has heard of the others.
  const isFresh = memory.turn !== stop.turn && !errors.every(baseline.isOpen);
  const attempts = isFresh ? 0 : memory.attempts;
  const sendsBack = stop.hasNewWork && attempts < options.maxAttempts;
  const isNews = memory.attempts <= options.maxAttempts;
  remember(key, {
    open: errors.map(idOf),
    turn: stop.turn,
    attempts: sendsBack ? attempts + 1 : options.maxAttempts + 1,
  });
  const [summary, list] = [counted(errors.length, 'new error'), listOf(errors, context)];
  return [
    ...notices,
    sendsBack
      ? keepWorking(
          `Your changes brought ${summary}, which the project did not have before:\n${list}`,
        )
      : undefined,
    !sendsBack && isNews
      ? tellUser(`${PACK}: Claude is no longer sent back for ${summary}.\n${list}`)
      : undefined,
    report('failed', summary, { holds: true }),
  ];
}

function idOf({ file, rule, message, code }: Located): string {
  return hashOf([file, rule, message, code].join('\0'));
}

/** The agent's files that it changed in this turn, or that still await a commit. */
async function filesToCheck(stop: Stop, hasOpenErrors: boolean): Promise<ChangedFile[]> {
  const files: ChangedFile[] = [];
  for (const file of stop.files.filter(({ doubtful, nested }) => !doubtful && !nested)) {
    const isPending = stop.checkout ? !file.committed : hasOpenErrors;
    const isSame = async (): Promise<boolean> =>
      (await stop.beforeTurn(file.path))?.toString() ===
      attempt(() => readFileSync(file.absolute, 'utf8'));
    if (isPending || !(await isSame())) files.push(file);
  }
  return files;
}

/** Of a file that is the agent's alone, HEAD has the text without its work, over any number of turns. */
async function earlierTexts(stop: Stop, files: readonly ChangedFile[]): Promise<Versions> {
  const texts = new Map<string, string | undefined>();
  for (const { path, absolute, kind, shared, committed } of files) {
    const isInHead = stop.checkout && !shared && !committed;
    const shown =
      isInHead && kind !== 'added'
        ? await git(stop.root, ['cat-file', '--filters', `HEAD:${path}`])
        : undefined;
    const bytes = isInHead ? (shown?.ok ? shown.bytes : undefined) : await stop.beforeTurn(path);
    if (!bytes || bytes.length <= MAX_BYTES) texts.set(absolute, bytes?.toString());
  }
  return texts;
}

/** The user may have typed in one of the agent's files during the turn. */
async function withoutUsersLines(errors: Located[], stop: Stop): Promise<Located[]> {
  let kept = errors;
  for (const { path, absolute, shared } of stop.files) {
    const own =
      shared && errors.some(({ file }) => file === absolute) && (await stop.ownVersion(path));
    if (!own) continue;
    const known = new Set(
      [own, await stop.beforeTurn(path)].flatMap((it) => linesOf(it?.toString())),
    );
    kept = kept.filter(({ file, code }) => file !== absolute || known.has(code));
  }
  return kept;
}
