import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { nearest } from '@hooks/core/runtime';
import { columns, sourceIn, UsageError, type Source } from '@hooks/setup';

/** The folder of the built installer. All its chunks lie directly in it. */
export const DIST = import.meta.dirname;

/** The packs that the build embedded. */
export function catalog(): Source[] {
  const dir = join(DIST, 'packs');
  return readdirSync(dir)
    .sort()
    .flatMap((name) => sourceIn(join(dir, name)) ?? []);
}

export function packNames(): string[] {
  return catalog().map(({ manifest }) => manifest.name);
}

/** The pack of this name: the project's own dependency if it has one, or else the embedded one. */
export function sourceNamed(name: string, projectDir: string): Source | undefined {
  const embedded = catalog().find(({ manifest }) =>
    [manifest.name, manifest.package].includes(name),
  );
  return sourceIn(join(projectDir, 'node_modules', embedded?.manifest.package ?? name)) ?? embedded;
}

export function unknownPack(name: string, known: readonly string[] = packNames()): UsageError {
  const meant = nearest(name, known);
  const next = meant === undefined ? 'See them all with: list' : `Did you mean "${meant}"?`;
  return new UsageError(`There is no pack "${name}". ${next}`);
}

export function catalogHelp(): string {
  const rows = columns(catalog().map(({ manifest }) => [manifest.name, manifest.summary]));
  return `
Packs:
${rows.map((row) => `  ${row.join('  ')}`).join('\n')}

Installs are for the project unless --user or --local is given; --dry-run shows the diff.
Exit codes: 0 done, 1 refused or failed, 2 a mistake in the command line.`;
}
