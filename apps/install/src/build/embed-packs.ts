import { mkdirSync, writeFileSync } from 'node:fs';
import { join, relative } from 'node:path';
import { writeJson } from '@hooks/kit/build';
import { optionsSchemaOf, sourceIn } from '@hooks/setup';
import { copyParts, isPack, packageDirs } from './workspace.ts';

/** Copies every built pack into `dist/packs`, which makes `dist` a plugin marketplace as well. */
export function embedPacks(root: string, dist: string): void {
  const manifests = packageDirs(root)
    .filter(isPack)
    .map((dir) => {
      const source = sourceIn(dir);
      if (!source) throw new Error(`${dir} is not built. Run pnpm build in the root.`);
      const built = [source.hookDir, source.extrasDir].map((path) => relative(dir, path));
      copyParts(dir, join(dist, 'packs', source.manifest.name), [
        ...built,
        '.claude-plugin',
        'README.md',
        'LICENSE',
      ]);
      return source.manifest;
    });
  writeFileSync(join(dist, 'hook-packs.schema.json'), optionsSchemaOf(manifests));
  mkdirSync(join(dist, '.claude-plugin'));
  writeJson(join(dist, '.claude-plugin', 'marketplace.json'), {
    name: 'hook-packs',
    description: 'Prebuilt hook packs for Claude Code.',
    owner: { name: '@hooks' },
    plugins: manifests.map(({ name, summary }) => ({
      name,
      description: summary,
      source: `./packs/${name}`,
    })),
  });
}
