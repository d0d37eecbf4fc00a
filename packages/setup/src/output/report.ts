import { counted } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { structuredPatch } from 'diff';
import type { Change, Outcome, Plan } from '../plan/plan.ts';
import { columns, paint, shortPath } from './terminal.ts';

const IN_A_DRY_RUN = {
  installed: 'would be installed',
  updated: 'would be updated',
  removed: 'would be removed',
};

/** What a plan did, or with `dryRun` what it would do, down to the lines. */
export function reportOf(plan: Plan, backups: readonly string[], dryRun: boolean): string {
  const changes = columns(
    [
      ...plan.changes.map((change) => [verbOf(change), shortPath(change.path), detailOf(change)]),
      ...backups.map((backup) => ['backup', shortPath(backup), '']),
    ].map(([verb = '', path = '', detail]) => [verb, detail ? `${path} (${detail})` : path]),
  );
  const blocks = [
    plan.outcomes.flatMap((outcome) => linesOf(outcome, plan, dryRun)),
    changes.map(([verb, path]) => `  ${paint.dim(verb)}  ${path}`),
    dryRun ? plan.changes.flatMap(diffOf) : [],
    plan.notes.map((note) => `${paint.yellow('!')} ${safeText(note)}`),
    dryRun ? ['This was a dry run: nothing was changed.'] : [],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.join('\n'))
    .join('\n\n');
}

function linesOf(
  { name, result, version, oldVersion, lines = [] }: Outcome,
  { place }: Plan,
  dryRun: boolean,
): string[] {
  const agents = place.agents.join(', ');
  const scope = paint.dim(`(${place.scope} scope${agents === 'claude' ? '' : `, for ${agents}`})`);
  if (result === 'absent')
    return [`${paint.yellow('-')} ${paint.bold(name)} is not installed ${scope}`];
  const moved = result === 'updated' && oldVersion !== undefined && oldVersion !== version;
  const versions = safeText(moved ? `${oldVersion} → ${version}` : (version ?? ''));
  const state = result === 'unchanged' ? 'is up to date' : dryRun ? IN_A_DRY_RUN[result] : result;
  const heading = [paint.green('✓'), paint.bold(name), versions, state, scope]
    .filter(Boolean)
    .join(' ');
  return [heading, ...(result === 'unchanged' ? [] : lines.map((line) => `  ${safeText(line)}`))];
}

function verbOf(change: Change): string {
  if (change.kind !== 'file') return change.kind === 'delete' ? 'delete' : 'copy';
  return change.before === undefined ? 'create' : change.after === undefined ? 'delete' : 'edit';
}

function detailOf(change: Change): string {
  return change.kind === 'copy' ? counted(change.files.length, 'file') : '';
}

function diffOf(change: Change): string[] {
  if (change.kind !== 'file' || change.derived) return [];
  const path = shortPath(change.path);
  // No context: the lines around may hold a secret of a form that we do not know.
  const { hunks } = structuredPatch(path, path, change.before ?? '', change.after ?? '', '', '', {
    context: 0,
  });
  const colourOf = (line: string): string =>
    line.startsWith('+') ? paint.green(line) : paint.red(line);
  return [
    paint.bold(`--- ${path}\n+++ ${path}`),
    ...hunks.flatMap(({ oldStart, oldLines, newStart, newLines, lines }) => [
      paint.cyan(`@@ -${oldStart},${oldLines} +${newStart},${newLines} @@`),
      ...lines
        .filter((line) => !line.startsWith('\\'))
        .map((line) => colourOf(safeText(line.trimEnd()))),
    ]),
  ];
}
