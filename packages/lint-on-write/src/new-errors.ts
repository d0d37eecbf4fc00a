import { attempt, readText } from '@hooks/core';
import type { Finding, Job, Setting, Versions } from '@hooks/tools';
import { linesOf, newAmong, type Located } from './compare.ts';

/** After one of these a tool stops looking, so its list of old errors is not whole. */
const HIDES_OTHERS = /^(?:syntax|compile)$/;

interface Baseline {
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
