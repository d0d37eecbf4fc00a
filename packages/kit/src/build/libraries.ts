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
const BASE = /[\\/](?:(?:core|secrets)[\\/]src|zod)[\\/]/;
const USUAL_ZOD = `strictObject array record union enum literal string number int boolean optional
  positive nonnegative minimum maximum lte minLength maxLength regex config`;

const { dependencies, devDependencies } = packageJsonIn(KIT_DIR);
const dirOf = (name: string): string => realpathSync(join(KIT_DIR, 'node_modules', name));
const specifiers = Object.keys({ ...dependencies, ...devDependencies })
  .filter((name) => name.startsWith('@hooks/'))
  .flatMap((name) =>
    Object.entries(packageJsonIn(dirOf(name)).exports ?? {})
      .filter(([, target]) => typeof target === 'object')
      .map(([path]) => name + path.slice(1)),
  )
  .filter((specifier) => !ONLY_FOR_TOOLS.test(specifier))
  .concat('zod/mini');
const nameOf = (specifier: string): string => specifier.replace('@hooks/', '').replaceAll('/', '-');

// A cold call evaluates these two whole, so they hold only what most packs use.
const core: Record<string, unknown> = await import('@hooks/core');
const subsets: Shared['subsets'] = {
  '@hooks/core': Object.keys(core).filter((name) => typeof core[name] === 'function'),
  'zod/mini': USUAL_ZOD.split(/\s+/),
};
const base = inputFrom(
  KIT_DIR,
  Object.fromEntries(
    Object.entries(subsets).map(([specifier, names]) => [
      nameOf(specifier),
      `export { ${names.join()} } from '${specifier}';`,
    ]),
  ),
);
const whole = Object.fromEntries(specifiers.map((specifier) => [nameOf(specifier), specifier]));
const libraries = await bundle(
  { ...base, input: { ...whole, ...(base.input as object) } },
  // Every call needs these, and one file loads sooner than a dozen.
  { codeSplitting: { groups: [{ name: 'base', test: BASE }] } },
);
const { hash, bytes } = packArchive(libraries.files);

const launcher = await bundle(
  inputFrom(KIT_DIR, {
    launcher: `import { launch } from '@hooks/host/launcher';
    if (require.main?.filename === __filename) void launch(__dirname, '${hash}');
    export const runPack = (dir) => launch(__dirname, '${hash}', dir);`,
  }),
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
  entries: Object.fromEntries(specifiers.map((each) => [each, `${nameOf(each)}.cjs`])),
  subsets,
};
writeJson(SHARED_INFO, shared);
