import { existsSync, lstatSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { ancestorsOf } from '@hooks/core';
import { checkoutFor, gitStatus, realPathOf } from '@hooks/repo';
import type { Work } from '../conversation/work.ts';
import { listOf, type Conversation, type Project, type Section } from '../section.ts';

/** A file's time comes from a coarser clock than the transcript's. */
const CLOCK_SLACK_MS = 15;

/**
 * What the file tools wrote, and what is uncommitted and last changed during a command. This takes
 * one call of git, where the exact account that a commit needs takes many.
 */
export async function changesOf(
  input: Conversation,
  project: Project,
  conversation: () => Work,
): Promise<Section | undefined> {
  const root = checkoutFor(input.cwd, project.projectDir)?.root;
  const lines =
    root === undefined
      ? await (await import('./changes-outside-git.ts')).changesOutsideGit(input, project)
      : await inGit(root, conversation());
  return lines.length > 0 ? listOf('Files that Claude has changed so far:', lines) : undefined;
}

async function inGit(root: string, { written, spans }: Work): Promise<string[]> {
  if (written.length + spans.length === 0) return [];
  const entries = await gitStatus(root);
  if (!entries) throw new Error('git status failed');
  const edited = new Set(
    written.toReversed().map((file) => relative(root, realPathOf(file)).replaceAll(sep, '/')),
  );
  const wasDuringCommand = (path: string): boolean => {
    const at = changeTimeOf(join(root, path));
    return spans.some(([from, to]) => at > from - CLOCK_SLACK_MS && at < to + CLOCK_SLACK_MS);
  };
  const open = entries.filter(
    ({ path }) => edited.delete(path) || (spans.length > 0 && wasDuringCommand(path)),
  );
  const settled = [...edited].filter(
    (path) => !/^(?:\.\.\/|\w:)/.test(path) && existsSync(join(root, path)),
  );
  return [
    ...open.map(({ path, code }) => `${path} (${kindOf(code)})`),
    ...settled.map((path) => `${path} (nothing to commit)`),
  ];
}

/** For a deleted file, that of the folder that it left. */
function changeTimeOf(path: string): number {
  for (const each of ancestorsOf(path)) {
    const stats = lstatSync(each, { throwIfNoEntry: false });
    if (stats) return stats.ctimeMs;
  }
  return NaN;
}

function kindOf(code: string): string {
  if (code.includes('D')) return 'deleted';
  return /[?A]/.test(code) ? 'added' : 'modified';
}
