import { counted, firstFew, type Context } from '@hooks/core';
import { findCheckout, realPathOf } from '@hooks/repo';
import { checksFor, testsLeftOut } from './checks.ts';
import { leftOut } from './messages.ts';
import type { Options } from './options.ts';

export async function describe(options: Options, context: Context): Promise<string[]> {
  const root = findCheckout(context.projectDir)?.root ?? realPathOf(context.projectDir);
  const labels = (await checksFor(options, context, root)).map(({ label }) => label);
  if (labels.length === 0) {
    return [
      'Found no test command here. It will look beside changed files; or name one in "checks".',
    ];
  }
  return [
    `Runs ${firstFew(labels, 4).join(', ')} when Claude has changed something.`,
    `Sends it back up to ${counted(options.maxAttempts, 'time')} a turn.`,
    ...leftOut(await testsLeftOut(options, context, root)),
  ];
}
