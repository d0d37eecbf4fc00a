import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  HOST_FOLDER,
  LAUNCHER_FILE,
  manifestIn,
  RELAY_FILE,
  type Manifest,
} from '@hooks/core/runtime';

/** Beside the archives of libraries, the files that all packs share. */
export const HOST_FILES = [RELAY_FILE, LAUNCHER_FILE, 'NOTICES'];

/** A built pack, ready to be copied. */
export interface Source {
  readonly manifest: Manifest;
  readonly hookDir: string;
  /** Has the files that all packs share. */
  readonly hostDir: string;
  readonly extrasDir: string;
}

export function sourceAt(hookDir: string): Source | undefined {
  const manifest = manifestIn(hookDir);
  const standsAlone = existsSync(join(hookDir, LAUNCHER_FILE));
  return (
    manifest && {
      manifest,
      hookDir,
      hostDir: standsAlone ? hookDir : join(hookDir, '..', HOST_FOLDER),
      extrasDir: join(hookDir, '..', `${manifest.name}-extras`),
    }
  );
}

/** The pack that a package holds, if it is one and has been built. */
export function sourceIn(packageDir: string): Source | undefined {
  return sourceAt(join(packageDir, 'dist', 'hook'));
}

/** Of two versions in the form 1.2.3, with a prerelease before its release. */
export function isNewer(version: string, than: string): boolean {
  const order = (text: string): string => (text.includes('-') ? text : `${text}-z`);
  return order(version).localeCompare(order(than), 'en', { numeric: true }) > 0;
}
