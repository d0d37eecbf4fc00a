import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { Manifest } from '@hooks/core/runtime';
import { forSource } from '@hooks/setup';
import { packageJsonIn, writeJson } from './json-file.ts';

/** Makes the package a Claude Code plugin as well. */
export function writePluginManifest(
  packageDir: string,
  { name, version, summary, hooks }: Manifest,
): void {
  const { author, license } = packageJsonIn(packageDir);
  mkdirSync(join(packageDir, '.claude-plugin'), { recursive: true });
  writeJson(join(packageDir, '.claude-plugin', 'plugin.json'), {
    name,
    version,
    description: summary,
    author: typeof author === 'string' ? { name: author } : author,
    license,
    hooks: forSource(hooks, 'plugin'),
  });
}
