import { statSync } from 'node:fs';
import { join } from 'node:path';
import {
  attempt,
  firstFew,
  firstTime,
  messageOf,
  orAllOthers,
  pathMatcher,
  pathWithin,
  readText,
  shorten,
  tellUser,
  type Context,
  type VerdictOf,
} from '@hooks/core';
import { membersReaching, realPathOf } from '@hooks/repo';
import {
  commandsOf,
  isIgnoredByGit,
  isOffLimits,
  Project,
  type Finding,
  type Folder,
  type Job,
  type Linter,
  type Setting,
  type Versions,
} from '@hooks/tools';
import { linesOf, newAmong, type Located } from './compare.ts';
import { LINTERS } from './linters/index.ts';
import { PACK } from './memory.ts';
import type { Options } from './options.ts';

export const MAX_BYTES = 2 ** 20;
/** A command line has a limit. */
const MAX_FILES_A_RUN = 200;
const MAX_SHOWN = 20;
/** After one of these a tool stops looking, so its list of old errors is not whole. */
const HIDES_OTHERS = /^(?:syntax|compile)$/;

/** The runs that changes to these files call for. */
export async function jobsFor(
  files: readonly string[],
  { skip, exclude }: Options,
  root: string,
): Promise<Job[]> {
  const project = new Project(root);
  const excluded = pathMatcher(orAllOthers(exclude), root);
  const jobs: (Job & { files: string[] })[] = [];
  for (const file of files) {
    const linters = LINTERS.filter(
      ({ name, files: known }) => known.test(file) && !skip.includes(name),
    );
    const path = pathWithin(root, file);
    if (!path || linters.length === 0 || excluded.matches(file)) continue;
    const folders = project.foldersAbove(file);
    const isHuge = (attempt(() => statSync(file))?.size ?? 0) > MAX_BYTES;
    if (isHuge || isOffLimits(path, folders) || (await isIgnoredByGit(file, folders))) continue;
    for (const linter of linters) {
      for (const home of await homesOf(linter, folders)) {
        const job = jobs.findLast((it) => it.linter === linter && it.home === home);
        if (job && (linter.isProjectWide || job.files.length < MAX_FILES_A_RUN))
          job.files.push(file);
        else jobs.push({ linter, home, files: [file] });
      }
    }
  }
  return jobs;
}

/** Adds the type checks of the workspace's packages that may import a changed file. */
export async function withDependents(jobs: readonly Job[], root: string): Promise<Job[]> {
  const project = new Project(root);
  const all = [...jobs];
  for (const { linter, files } of jobs.filter((job) => job.linter.isProjectWide)) {
    const above = new Set(files.flatMap((file) => project.foldersAbove(file)));
    for (const member of [...above].flatMap(({ path }) => membersReaching(path, files))) {
      // To a checker of whole projects, a file only says which of them to check.
      const inside = join(member, 'package.json');
      for (const home of await homesOf(linter, project.foldersAbove(inside))) {
        const at = all.findIndex((it) => it.linter === linter && it.home.path === home.path);
        const known = all[at];
        if (known) all[at] = { ...known, files: [...known.files, inside] };
        else all.push({ linter, home, files: [inside] });
      }
    }
  }
  return all;
}

async function homesOf({ signs, usage, homes }: Linter, folders: Folder[]): Promise<Folder[]> {
  for (const [at, folder] of folders.entries()) {
    const isSetUp =
      signs.some((sign) => sign(folder)) ||
      (usage && (await commandsOf(usage, [folder])).length > 0);
    if (isSetUp)
      return [...new Set(homes?.(folders.slice(at)) ?? [folder])].filter((it) => it !== undefined);
  }
  return [];
}

export interface Baseline {
  /** Asked for only if there are errors. It leaves out a file whose earlier text is not known. */
  readonly earlier: () => Promise<Versions>;
  /** Which errors are worth telling of. */
  readonly counts: (finding: Finding) => boolean;
  /** An error that the earlier texts have, and that is the agent's all the same. */
  readonly isOpen?: (finding: Located) => boolean;
}

/** The errors that the files have, and did not have in their earlier texts. */
export async function newErrorsOf(
  job: Job,
  setting: Setting,
  baseline: Baseline,
): Promise<Located[]> {
  const found = (await job.linter.check(job, setting)).filter(baseline.counts);
  if (found.length === 0) return [];
  const earlier = await baseline.earlier();
  const isAllNew =
    !job.linter.isProjectWide && job.files.every((file) => earlier.has(file) && !earlier.get(file));
  const old = isAllNew ? [] : await job.linter.check(job, setting, earlier).catch(() => undefined);
  setting.context.signal.throwIfAborted();
  const accepted = locate(old ?? [], earlier).filter((it) => !baseline.isOpen?.(it));
  const news = newAmong(locate(found, new Map()), accepted);
  if (old && !old.some(({ rule }) => HIDES_OTHERS.test(rule))) return news;
  const isOnNewLine = ({ file, code }: Located): boolean =>
    earlier.has(file) && !linesOf(earlier.get(file)).includes(code);
  return news.filter((it) => isOnNewLine(it) || baseline.isOpen?.(it));
}

function locate(findings: readonly Finding[], texts: Versions): Located[] {
  const lines = new Map<string, string[]>();
  // A tool may list an error once for each target that it builds.
  return [...new Map(findings.map((it) => [JSON.stringify(it), it])).values()].map((finding) => {
    const { file, line } = finding;
    if (!lines.has(file))
      lines.set(file, linesOf(texts.has(file) ? texts.get(file) : attempt(() => readText(file))));
    return { ...finding, code: lines.get(file)?.[line - 1] ?? '' };
  });
}

/** A line for each error, in the order of the files. */
export function listOf(errors: readonly Finding[], { projectDir }: Context): string {
  const root = realPathOf(projectDir);
  const lines = errors
    .toSorted((a, b) => a.file.localeCompare(b.file) || a.line - b.line)
    .map(
      ({ file, line, rule, message }) =>
        `${pathWithin(root, file) ?? file}:${line} ${rule}: ${shorten(message.replace(/\s+/g, ' '), 300)}`,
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
