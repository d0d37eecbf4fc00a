import { cpSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@hooks/core';
import type { Manifest } from '@hooks/core/runtime';
import type { Sandbox } from './sandbox.ts';

/** Installs a built pack in a sandbox's project. */
export function installPack(box: Sandbox, packageDir: string): void {
  const { name, hooks, extras } = JSON.parse(
    readText(join(packageDir, 'dist/hook/pack.info')),
  ) as Manifest;
  cpSync(join(packageDir, 'dist/hook'), box.path(`.claude/hooks/${name}`), { recursive: true });
  if (extras.length > 0) {
    const data = join(box.home, '.local/share/hook-packs', name);
    cpSync(join(packageDir, `dist/${name}-extras`), data, { recursive: true });
  }
  const file = '.claude/settings.json';
  const settings = JSON.parse(box.exists(file) ? box.read(file) : '{}') as {
    hooks?: Record<string, unknown[]>;
  };
  const merged = (settings.hooks ??= {});
  for (const [event, groups] of Object.entries(hooks)) (merged[event] ??= []).push(...groups);
  box.write({ [file]: JSON.stringify(settings, null, 2) });
}
