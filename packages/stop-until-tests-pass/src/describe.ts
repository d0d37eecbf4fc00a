import { counted } from '@hooks/core';
import { findCheckout, realPathOf } from '@hooks/repo';
import { checksFor } from './checks.ts';
import type { Options } from './options.ts';

export function describe(options: Options, projectDir: string): string[] {
  const root = findCheckout(projectDir)?.root ?? realPathOf(projectDir);
  const labels = checksFor(options, projectDir, { root, files: [] }).map(({ label }) => label);
  if (labels.length === 0) {
    return [
      'Found no test command here. It will look beside changed files; or name one in "checks".',
    ];
  }
  return [
    `Runs ${labels.join(', ')} when Claude has changed something.`,
    `Sends it back up to ${counted(options.maxAttempts, 'time')} a turn.`,
  ];
}
