import { isCancel, multiselect } from '@clack/prompts';
import { installedPacks } from '@hooks/setup';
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
