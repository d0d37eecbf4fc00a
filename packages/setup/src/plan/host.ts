import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { attempt } from '@hooks/core';
import { HOST_FOLDER, LAUNCHER_FILE, type Manifest } from '@hooks/core/runtime';
import { archiveName, isArchive } from '@hooks/host/install';
import { HOST_FILES, isNewer, type Source } from '../copies/source.ts';
import type { Place } from '../place.ts';
import type { Change } from './plan.ts';

/** Local packs have a folder of their own, so that git neither sees nor takes it. */
export function hostDirOf({ scope, hooksDir }: Pick<Place, 'scope' | 'hooksDir'>): string {
  return join(hooksDir, scope === 'local' ? `${HOST_FOLDER}.local` : HOST_FOLDER);
}

/** Keeps what a place's packs share: the newest host among them, and the libraries of each. */
export function hostChange(
  place: Place,
  packs: readonly Manifest[],
  added: readonly Source[],
): Change[] {
  const path = hostDirOf(place);
  const present = (attempt(() => readdirSync(path)) ?? []).filter((name) => !name.startsWith('.'));
  const isForeign = present.some((name) => !HOST_FILES.includes(name) && !isArchive(name));
  const hosted = packs.filter(({ format }) => format === 2);
  if (hosted.length === 0)
    return present.length === 0 || isForeign ? [] : [{ kind: 'delete', path, backUp: false }];
  if (isForeign)
    throw new Error(
      `${path} holds files that are not ours, and the packs need that folder. Move it, and run this again.`,
    );

  const newest = added.find(
    ({ manifest }) => !hosted.some(({ host }) => isNewer(host, manifest.host)),
  );
  const folders = [
    ...(newest ? [newest.hookDir] : []),
    path,
    ...added.map(({ hookDir }) => hookDir),
    ...(['project', 'local'] as const).map((scope) => hostDirOf({ ...place, scope })),
    // A copy that was made by hand has its own.
    ...hosted.map(({ name }) => join(place.hooksDir, name)),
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
  if (files.length === present.length && files.every(isSame)) return [];
  return [{ kind: 'copy', path, files, personal: place.scope === 'local', backUp: false }];
}
