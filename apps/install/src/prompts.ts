// What only a terminal gets. Cancelling a question picks nothing.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { isCancel, multiselect, spinner } from '@clack/prompts';
import { OTHER_AGENTS } from '@hooks/setup';
import which from 'which';
import { CATALOG, installedHere, project } from './catalog.ts';

export async function pickPacks(): Promise<string[]> {
  const installed = installedHere().map(({ name }) => name);
  const picked = await multiselect({
    message: 'Which packs? Space selects, Enter installs.',
    required: false,
    options: CATALOG.map(({ manifest: { name, summary } }) => ({
      value: name,
      label: installed.includes(name) ? `${name} (installed)` : name,
      hint: summary,
    })),
  });
  return isCancel(picked) ? [] : picked;
}

/** Asks only if another agent than Claude Code is on PATH, or has a folder in the project. */
export async function pickAgents(): Promise<string[]> {
  const found = OTHER_AGENTS.filter(
    ({ name, config }) =>
      which.sync(name, { nothrow: true }) ||
      existsSync(dirname(join(project(), config.projectFile))),
  ).map(({ name, config }) => ({ value: name, label: config.title }));
  if (found.length === 0) return ['claude'];
  const picked = await multiselect({
    message: 'For which agents?',
    initialValues: ['claude'],
    options: [{ value: 'claude', label: 'Claude Code' }, ...found],
  });
  return isCancel(picked) ? [] : picked;
}

export function whileSpinning<Result>(label: string, work: Promise<Result>): Promise<Result> {
  if (!process.stderr.isTTY) return work;
  const spinning = spinner({ output: process.stderr, withGuide: false });
  spinning.start(label);
  return work.finally(() => spinning.clear());
}
