import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createSandbox, installPack, type Files, type Sandbox } from '@hooks/kit';

export const ALL_PACKS = readdirSync(new URL('../../install/dist/packs', import.meta.url));

function installPacks(box: Sandbox, ...packs: string[]): void {
  for (const pack of packs) {
    installPack(box, fileURLToPath(new URL(`../../../packages/${pack}`, import.meta.url)));
  }
}

/** Small files, a hundred to a folder. */
export function manyFiles(dir: string, count: number): Files {
  const entries = Array.from({ length: count }, (_, index) => [
    `${dir}/part-${Math.floor(index / 100)}/file-${index}.ts`,
    `export const value = ${index};\n`,
  ]);
  return Object.fromEntries(entries) as Files;
}

/** A repository with `count` committed files under `src`, and these packs installed and committed. */
export function repositoryOf(count: number, packs: readonly string[], files: Files = {}): Sandbox {
  const box = createSandbox({ git: true, files: { ...manyFiles('src', count), ...files } });
  installPacks(box, ...packs);
  box.git('add', '-A');
  box.git('commit', '-q', '--allow-empty', '-m', 'Add hooks');
  return box;
}
