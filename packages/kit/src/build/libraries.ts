// Run by this package's own build. It bundles the host and the libraries once, for all packs.
import { copyFileSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '@hooks/core';
import { LAUNCHER_FILE, RELAY_FILE } from '@hooks/core/runtime';
import { archiveName, packArchive } from '@hooks/host/install';
import { packageJsonIn, writeJson } from './json-file.ts';
import { noticesOf } from './notices.ts';
import { programOf } from './program.ts';
import { bundle, inputFrom } from './rolldown.ts';
import { KIT_DIR, SHARED_DIR, SHARED_INFO, type Shared } from './shared.ts';

const ONLY_FOR_TOOLS = /^@hooks\/(?:setup|core\/declaration|host\/(?:install|launcher))$/;

const { dependencies, devDependencies } = packageJsonIn(KIT_DIR);
const dirOf = (name: string): string => realpathSync(join(KIT_DIR, 'node_modules', name));
const specifiers = Object.keys({ ...dependencies, ...devDependencies })
  .filter((name) => name.startsWith('@hooks/'))
  .flatMap((name) =>
    Object.entries(packageJsonIn(dirOf(name)).exports ?? {})
      .filter(([, target]) => typeof target === 'object')
      .map(([path]) => name + path.slice(1)),
  )
  .filter((specifier) => !ONLY_FOR_TOOLS.test(specifier));
const nameOf = (specifier: string): string => specifier.replace('@hooks/', '').replaceAll('/', '-');

// All of zod/mini but its sixty locales, which are most of its size.
const zod = Object.keys(await import('zod/mini')).filter(
  (name) => !['z', 'default', 'core', 'locales'].includes(name),
);
const base = inputFrom(
  KIT_DIR,
  'zod-mini',
  `export { ${zod.join()} } from 'zod/mini';
  import en from 'zod/v4/locales/en.js';
  export const locales = { en };`,
);
const input = {
  ...(base.input as object),
  ...Object.fromEntries(specifiers.map((specifier) => [nameOf(specifier), specifier])),
};
const libraries = await bundle({ ...base, input });
const { hash, bytes } = packArchive(libraries.files);

const launcher = await bundle(
  inputFrom(
    KIT_DIR,
    'launcher',
    `import { launch } from '@hooks/host/launcher';
    if (require.main?.filename === __filename) void launch(__dirname, '${hash}');
    export const runPack = (dir) => launch(__dirname, '${hash}', dir);`,
  ),
  { codeSplitting: false, postFooter: '' },
);

removeTree(SHARED_DIR);
mkdirSync(SHARED_DIR);
writeFileSync(join(SHARED_DIR, archiveName(hash)), bytes);
writeFileSync(join(SHARED_DIR, LAUNCHER_FILE), programOf(launcher.files['launcher.cjs'] ?? ''));
copyFileSync(join(dirOf('@hooks/host'), RELAY_FILE), join(SHARED_DIR, RELAY_FILE));
writeFileSync(join(SHARED_DIR, 'NOTICES'), noticesOf(dirOf('@hooks/host'), libraries.modules));
const shared: Shared = {
  libraries: hash,
  host: packageJsonIn(dirOf('@hooks/host')).version,
  entries: Object.fromEntries(
    [...specifiers, 'zod/mini'].map((specifier) => [specifier, `${nameOf(specifier)}.cjs`]),
  ),
};
writeJson(SHARED_INFO, shared);
