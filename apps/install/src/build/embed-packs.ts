import { mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { basename, join, relative } from 'node:path';
import { HOST_FOLDER } from '@hooks/core/runtime';
import { writeJson } from '@hooks/kit/build';
import { filesOf, optionsSchemaOf, sourceIn } from '@hooks/setup';
import { copyParts, isPack, packageDirs } from './workspace.ts';

/**
 * `catalog` has the packs as an install has them, with what they share once. `packs` has each as a
 * whole plugin, which makes `dist` a marketplace; it stays out of the tarball.
 */
export function embedPacks(dist: string): void {
  const manifests = packageDirs()
    .filter(isPack)
    .map((dir) => {
      const source = sourceIn(dir);
      if (!source) throw new Error(`${dir} is not built. Run pnpm build in the root.`);
      const { manifest, hookDir, extrasDir } = source;
      const own = filesOf(manifest, '');
      const shared = readdirSync(hookDir).filter((name) => !own.includes(name));
      copyParts(hookDir, join(dist, 'catalog', manifest.name), own);
      copyParts(hookDir, join(dist, 'catalog', HOST_FOLDER), shared);
      copyParts(join(dir, 'dist'), join(dist, 'catalog'), [basename(extrasDir)]);
      const built = [hookDir, extrasDir].map((path) => relative(dir, path));
      const plugin = [...built, '.claude-plugin', 'README.md', 'LICENSE'];
      copyParts(dir, join(dist, 'packs', manifest.name), plugin);
      return manifest;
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
