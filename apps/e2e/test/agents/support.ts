import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram, type Sandbox } from '@hooks/kit';
import { builtHook, checkout } from '../support/index.ts';

export const ALL_PACKS = readdirSync(join(checkout, 'packages')).filter((name) =>
  existsSync(builtHook(name)),
);

export const installer = (box: Sandbox, ...args: string[]) =>
  runProgram(box, [process.execPath, join(checkout, 'apps/install/dist/cli.cjs'), ...args]);

export async function install(box: Sandbox, ...args: string[]) {
  const { exitCode, stdout, stderr } = await installer(box, ...args);
  if (exitCode !== 0) throw new Error(stdout + stderr);
  return stdout;
}
