import { copyFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@hooks/core';
import type { Declaration } from '@hooks/core/declaration';
import { HOST_FOLDER, LAUNCHER_FILE, type Manifest } from '@hooks/core/runtime';
import { archiveName, packArchive } from '@hooks/host/install';
import { hashesIn } from '@hooks/setup';
import { noticesOf } from './notices.ts';
import { programOf } from './program.ts';
import { bundle, inputFrom } from './rolldown.ts';
import { sharedLibraries } from './shared-libraries.ts';
import { SHARED_DIR, SHARED_INFO, type Shared } from './shared.ts';

const HOOK = `
const launcher = ['.', '../${HOST_FOLDER}', '../${HOST_FOLDER}.local']
  .map((dir) => require('node:path').join(__dirname, dir, '${LAUNCHER_FILE}'))
  .find(require('node:fs').existsSync);
if (launcher) require(launcher).runPack(__dirname);
else console.error('The hook packs are missing; restore them with: npx @hooks/install update'), process.exit(1);`;

export type Bundled = Pick<Manifest, 'code' | 'libraries' | 'host' | 'files'>;

/**
 * Writes `hook.cjs` and the archive of the pack's own code. Beside them go the files that all packs
 * share, so that the folder works alone; the installer keeps those once.
 */
export async function bundleHook(
  packageDir: string,
  { scripts }: Declaration,
  dir: string,
): Promise<Bundled> {
  const shared = JSON.parse(readText(SHARED_INFO)) as Shared;
  const { libraries, host } = shared;
  const pack = `export { default as pack } from './index.ts';`;
  const base = inputFrom(packageDir, { pack }, sharedLibraries(packageDir, shared));
  const { files, modules } = await bundle({
    ...base,
    input: { ...(base.input as object), ...scripts },
  });
  const { hash, bytes } = packArchive({
    ...files,
    'hook.cjs': `require('../${libraries}/host.cjs').runPack(__dirname);\n`,
    NOTICES: noticesOf(packageDir, modules),
  });
  writeFileSync(join(dir, archiveName(hash)), bytes);
  writeFileSync(join(dir, 'hook.cjs'), programOf(HOOK));
  const own = hashesIn(dir);
  for (const name of readdirSync(SHARED_DIR)) copyFileSync(join(SHARED_DIR, name), join(dir, name));
  // Converted line ends would break the relay in a copy that was made by hand.
  writeFileSync(join(dir, '.gitattributes'), '* -text -diff linguist-generated\n');
  return { code: hash, libraries, host, files: own };
}
