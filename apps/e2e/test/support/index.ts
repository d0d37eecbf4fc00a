import { join } from 'node:path';
import { findClient, installPack, runClient, type ClientSetup, type Sandbox } from '@hooks/kit';

export const checkout = join(import.meta.dirname, '../../../..');
export const client = findClient(import.meta.url);

export const packageDir = (pack: string) => join(checkout, 'packages', pack);
export const builtHook = (pack: string) => join(packageDir(pack), 'dist/hook/hook.cjs');

export function installPacks(box: Sandbox, ...packs: string[]) {
  for (const pack of packs) installPack(box, packageDir(pack));
}

/** The real client, with every tool allowed: only a hook can stop a call. */
export function claude(box: Sandbox, setup: ClientSetup) {
  const allowed = [
    '--permission-mode',
    'acceptEdits',
    '--allowedTools',
    'Bash,Read,Edit,Write,Grep',
  ];
  return runClient(client, box, { ...setup, args: [...allowed, ...(setup.args ?? [])] });
}

export const bash = (command: string) => ({ tool: 'Bash', input: { command } });
