import { join } from 'node:path';
import type { Manifest } from '@hooks/core/runtime';
import { installedPacks, type InstalledPack } from '../installed/packs.ts';
import { optionsSchemaOf } from '../options-schema.ts';
import type { Place } from '../place.ts';
import { readExactly, readSettings, type SettingsFile } from '../settings/file.ts';
import { fileChange, type Change } from './plan.ts';

/** The settings to edit. A file that cannot be read is left for its owner to mend. */
export function editableSettings({ settingsFile }: Place): SettingsFile {
  const file = readSettings(settingsFile);
  if (file.fault !== undefined) throw unusable(settingsFile, file.fault);
  return file;
}

export function unusable(path: string, fault: string): Error {
  return new Error(
    `${path}: ${fault}.\nClaude Code would ignore this file, so it was left alone. Mend it and run this again.`,
  );
}

/** The packs that are registered with a copy in this place's folder, at any scope. */
export function packsSharing(
  place: Place,
  registered: readonly InstalledPack[] = installedPacks(place.projectDir),
): InstalledPack[] {
  return registered.filter(({ name, dir }) => dir === join(place.hooksDir, name));
}

/** Keeps the editors' schema of hook-packs.json in step with the packs of a shared scope. */
export function schemaChange(
  place: Place,
  changed: readonly string[],
  added: readonly Manifest[],
): Change[] {
  if (place.scope === 'local') return [];
  const kept = packsSharing(place)
    .filter(({ name, file }) => file.path === place.settingsFile && !changed.includes(name))
    .flatMap(({ manifest }) => manifest ?? []);
  const manifests = [...kept, ...added];
  // With no .json ending, a project's formatter leaves it alone.
  const path = join(place.hooksDir, 'hook-packs.schema');
  const before = readExactly(path);
  const after = manifests.length === 0 ? undefined : optionsSchemaOf(manifests);
  return before?.replaceAll('\r\n', '\n') === after ? [] : fileChange(path, before, after, true);
}
