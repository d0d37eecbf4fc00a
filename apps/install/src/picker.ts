import { isCancel, multiselect } from '@clack/prompts';
import { agentsFound, installedPacks } from '@hooks/setup';
import { catalog } from './catalog.ts';

/** Asks which packs to install. Cancelling picks none. */
export async function pick(projectDir: string): Promise<string[]> {
  const installed = new Set(installedPacks(projectDir).map(({ name }) => name));
  const picked = await multiselect({
    message: 'Which packs? Space selects, Enter installs.',
    required: false,
    options: catalog().map(({ manifest: { name, summary } }) => ({
      value: name,
      label: installed.has(name) ? `${name} (installed)` : name,
      hint: summary,
    })),
  });
  return isCancel(picked) ? [] : picked;
}

/** Asks for which agents, if there is any besides Claude Code. */
export async function pickAgents(projectDir: string): Promise<string[]> {
  const found = agentsFound(projectDir).map(({ name, config }) => ({
    value: name,
    label: config.title,
  }));
  if (found.length === 0) return ['claude'];
  const picked = await multiselect({
    message: 'For which agents?',
    initialValues: ['claude'],
    options: [{ value: 'claude', label: 'Claude Code' }, ...found],
  });
  return isCancel(picked) ? [] : picked;
}
