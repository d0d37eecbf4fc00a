import { spawnSync } from 'node:child_process';
import { delimiter, dirname, join } from 'node:path';
import { findProjectDir } from '@hooks/core';
import { LAUNCHER_FILE } from '@hooks/core/runtime';
import { installedPacks } from '@hooks/setup';
import { catalog } from '../catalog.ts';

/** Runs a command of the host's own, on the packs of every scope and plugin. */
export function runHost(args: readonly string[]): void {
  const sources = installedPacks(findProjectDir(process.cwd())).map(({ dir }) => dirname(dir));
  const launcher = join(catalog()[0]?.hookDir ?? '', LAUNCHER_FILE);
  const env = { ...process.env, HOOK_PACKS_SOURCES: [...new Set(sources)].join(delimiter) };
  process.exitCode =
    spawnSync(process.execPath, [launcher, ...args], { env, stdio: 'inherit' }).status ?? 1;
}
