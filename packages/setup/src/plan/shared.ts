import { join } from 'node:path';
import type { HooksSettings } from '@hooks/core';
import { handlersIn, united, type Manifest } from '@hooks/core/runtime';
import type { Source } from '../copies/source.ts';
import { earlierVersions } from '../history.ts';
import { installedPacks, isAt, type InstalledPack } from '../installed/packs.ts';
import { optionsSchemaOf } from '../options-schema.ts';
import type { Place } from '../place.ts';
import { readExactly, readSettings, type SettingsFile } from '../settings/file.ts';
import { forSource, isHosted } from '../settings/handlers.ts';
import { meanTheSame } from '../settings/merge.ts';
import { hostChange } from './host.ts';
import { ignoreChanges } from './ignores.ts';
import { fileChange, type Change } from './plan.ts';

/** The settings to edit. A file that cannot be read is left for its owner to mend. */
export function editableSettings({ settingsFile, agents }: Place): SettingsFile {
  if (!agents.includes('claude')) return { path: settingsFile, text: undefined, settings: {} };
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

/** The snippets of the packs that a place's settings name, as far as their copies tell. */
export function snippetsAt(
  place: Place,
  registered: readonly InstalledPack[],
): Map<string, HooksSettings> {
  const here = registered.filter(({ file }) => file.path === place.settingsFile);
  return new Map(
    here.flatMap(({ name, manifest, handlers }) => {
      if (manifest?.format !== 2) return [];
      // Its other handlers may depend on its options, and stay as they are.
      const hosted = handlersIn(snippetAt(place, manifest.hooks)).filter(isHosted);
      return [[name, united([...hosted, ...handlers.filter((stored) => !isHosted(stored))])]];
    }),
  );
}

export function snippetAt({ scope }: Place, hooks: HooksSettings): HooksSettings {
  return forSource(hooks, scope === 'user' ? 'user' : 'project');
}

/** What follows from the set of a place's packs, once those named are `added` or else removed. */
export function derivedChanges(
  place: Place,
  changed: readonly string[],
  added: readonly Source[],
): Change[] {
  const kept = packsSharing(place).filter(
    (pack) =>
      pack.file.scope === place.scope && !(isAt(place, pack) && changed.includes(pack.name)),
  );
  const all = [...kept, ...added].flatMap(({ manifest }) => manifest ?? []);
  const manifests = [...new Map(all.map((manifest) => [manifest.name, manifest])).values()];
  return [
    ...hostChange(place, manifests, added),
    ...ignoreChanges(
      place,
      manifests.map(({ name }) => name),
    ),
    ...schemaChange(place, manifests),
  ];
}

/** Keeps the editors' schema of hook-packs.json in step with the packs of a shared scope. */
function schemaChange(place: Place, manifests: readonly Manifest[]): Change[] {
  if (place.scope === 'local') return [];
  // With no .json ending, a project's formatter leaves it alone.
  const path = join(place.hooksDir, 'hook-packs.schema');
  const before = readExactly(path);
  const after = manifests.length === 0 ? undefined : optionsSchemaOf(manifests);
  return before?.replaceAll('\r\n', '\n') === after ? [] : fileChange(path, before, after, true);
}

/** Prefers the bytes that the file had before: it may have been absent, empty or held empty lists. */
export function asItWas(path: string, before = '', after = ''): string | undefined {
  for (const version of earlierVersions(path, before)) {
    if (meanTheSame(version ?? '', after)) return version;
  }
  return after;
}
