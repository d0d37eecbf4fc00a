import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '@hooks/core';
import {
  checkPackName,
  LAUNCHER_FILE,
  MANIFEST_FILE,
  RELAY_FILE,
  type Manifest,
} from '@hooks/core/runtime';

/** A built pack, ready to be copied. */
export interface Source {
  readonly manifest: Manifest;
  readonly hookDir: string;
  readonly extrasDir: string;
}

export function manifestIn(dir: string): Manifest | undefined {
  try {
    const value: unknown = JSON.parse(readFileSync(join(dir, MANIFEST_FILE), 'utf8'));
    if (!isRecord(value) || !isRecord(value['files'])) return undefined;
    checkPackName(String(value['name']));
    return value as unknown as Manifest;
  } catch {
    return undefined;
  }
}

/** The pack that a package holds, if it is one and has been built. */
export function sourceIn(packageDir: string): Source | undefined {
  const hookDir = join(packageDir, 'dist', 'hook');
  const manifest = manifestIn(hookDir);
  return (
    manifest && {
      manifest,
      hookDir,
      extrasDir: join(packageDir, 'dist', `${manifest.name}-extras`),
    }
  );
}

/** Of two versions in the form 1.2.3, with a prerelease before its release. */
export function isNewer(version: string, than: string): boolean {
  const order = (text: string): string => (text.includes('-') ? text : `${text}-z`);
  return order(version).localeCompare(order(than), 'en', { numeric: true }) > 0;
}

/** Beside the archives of libraries, the files that all packs share. */
export const HOST_FILES = [RELAY_FILE, LAUNCHER_FILE, 'NOTICES'];
