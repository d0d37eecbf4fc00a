import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Place } from './payloads.ts';

/** Installs a built pack in a sandbox's project, as a user would with the pack's own bin. */
export function installPack(box: Place, packageDir: string, ...flags: string[]): void {
  const bin = join(packageDir, 'dist', 'bin.cjs');
  execFileSync(process.execPath, [bin, 'install', ...flags], {
    cwd: box.project,
    env: box.env,
    stdio: 'pipe',
  });
}
