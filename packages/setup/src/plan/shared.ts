// The files that follow from the set of a scope's packs.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from '@hooks/core';
import { HOST_FOLDER, LAUNCHER_FILE, type Manifest } from '@hooks/core/runtime';
import { archiveName, isArchive } from '@hooks/host/install';
import { optionsSchemaOf } from '../options-schema.ts';
import type { Place } from '../place.ts';
import { readExactly } from '../settings/file.ts';
import { HOST_FILES, isNewer, type Source } from '../source.ts';
import { folderChange, generatedChange, type Change } from './change.ts';

/** With no .json ending, a project's formatter leaves it alone. */
const SCHEMA_FILE = 'hook-packs.schema';
const [START, END] = ['# hook-packs: start', '# hook-packs: end'];
const BLOCK = new RegExp(`${START}\\r?\\n[^]*?${END}\\r?\\n`);

/** `packs` are all that the scope will have, those `added` included. */
export function sharedChanges(
  place: Place,
  packs: readonly Manifest[],
  added: readonly Source[] = [],
): Change[] {
  const { scope, hooksDir } = place;
  const schema = packs.length > 0 ? optionsSchemaOf(packs) : undefined;
  return [
    ...hostChange(place, packs, added),
    ...(scope === 'project' ? ignoreChanges(hooksDir, packs) : []),
    ...(scope === 'local' ? [] : generatedChange(join(hooksDir, SCHEMA_FILE), schema)),
  ];
}

/** Keeps the newest host among the packs, and the libraries of each. */
function hostChange(place: Place, packs: readonly Manifest[], added: readonly Source[]): Change[] {
  const isPersonal = place.scope === 'local';
  // Local packs have a folder of their own, so that git neither sees nor takes it.
  const [teams, personal] = [HOST_FOLDER, `${HOST_FOLDER}.local`];
  const path = join(place.hooksDir, isPersonal ? personal : teams);
  const present = (attempt(() => readdirSync(path)) ?? []).filter((name) => !name.startsWith('.'));
  const isForeign = present.some((name) => !HOST_FILES.includes(name) && !isArchive(name));
  const hosted = packs.filter(({ format }) => format === 2);
  if (hosted.length === 0) return present.length === 0 || isForeign ? [] : [folderChange(path, [])];
  if (isForeign)
    throw new Error(
      `${path} holds files that are not ours, and the packs need that folder. Move it, and run this again.`,
    );

  const newest = added.filter(
    ({ manifest }) => !hosted.some(({ host }) => isNewer(host, manifest.host)),
  );
  const folders = [
    ...newest.map(({ hostDir }) => hostDir),
    path,
    ...added.map(({ hostDir }) => hostDir),
    // A copy that was made by hand has its own.
    ...[teams, personal, ...hosted.map(({ name }) => name)].map((it) => join(place.hooksDir, it)),
  ];
  const find = (name: string): string | undefined =>
    folders.map((dir) => join(dir, name)).find((file) => existsSync(file));
  const launcher = attempt(() => readFileSync(find(LAUNCHER_FILE) ?? '', 'utf8')) ?? '';
  const archives = new Set([
    ...hosted.map(({ libraries }) => archiveName(libraries)),
    ...present.filter((name) => isArchive(name) && launcher.includes(name.split('.')[0] ?? name)),
  ]);
  const files = [...HOST_FILES, ...archives].flatMap((name) => find(name) ?? []);
  const isSame = (file: string): boolean =>
    attempt(() => readFileSync(file).equals(readFileSync(join(path, basename(file))))) ?? false;
  const isCurrent = files.length === present.length && files.every(isSame);
  return isCurrent ? [] : [folderChange(path, files, { isPersonal })];
}

/** Keeps a team's copies out of git's diffs and line-end conversion, ripgrep's results and `npm pack`. */
function ignoreChanges(hooksDir: string, packs: readonly Manifest[]): Change[] {
  const folders = [HOST_FOLDER, ...packs.map(({ name }) => name).sort()];
  const paths = [...folders.map((name) => `/${name}/**`), `/${SCHEMA_FILE}`];
  // Beside an .npmignore, npm no longer reads the .gitignore.
  const ignoredByGit = readExactly(join(hooksDir, '.gitignore'))?.trim().split(/\r?\n/) ?? [];
  return Object.entries({
    '.gitattributes': paths.map((path) => `${path} -text -diff linguist-generated`),
    '.ignore': paths,
    '.npmignore': [...ignoredByGit, ...paths, '/.gitattributes', '/.ignore'],
  }).flatMap(([name, lines]) => {
    const before = readExactly(join(hooksDir, name)) ?? '';
    const block = packs.length === 0 ? '' : [START, ...lines, END, ''].join('\n');
    // First, so that the user's own lines win and their last line need not end.
    const after = BLOCK.test(before) ? before.replace(BLOCK, () => block) : block + before;
    return generatedChange(join(hooksDir, name), after || undefined);
  });
}
