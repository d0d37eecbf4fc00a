import { existsSync } from 'node:fs';
import type { Pack } from '../pack.ts';
import { stampOf } from '../storage/stamp.ts';
import { optionsFiles, type OptionsFile } from './files.ts';
import { mergeLayers, type LoadedOptions } from './layers.ts';
import { readLayer } from './read.ts';

export type { LoadedOptions };

const cache = new WeakMap<object, { stamp: string; loaded: LoadedOptions<unknown> }>();
let switches = { stamp: '', byPack: new Map<string, boolean>() };

/** The option files at one moment. */
export interface OptionsView {
  readonly files: readonly OptionsFile[];
  /** Equal while they are unchanged. */
  readonly stamp: string;
}

/** `kept` stands in for the team's file where that is gone. */
export function optionsView(projectDir: string, kept?: string): OptionsView {
  const files = optionsFiles(projectDir).map((file) =>
    kept && file.scope === 'project' && !existsSync(file.path) ? { ...file, path: kept } : file,
  );
  return { files, stamp: stampOf(files.map(({ path }) => path)) };
}

/** While the files are unchanged, it gives the same object again. */
export async function loadOptions<Options>(
  pack: Pack<Options>,
  place: string | OptionsView,
): Promise<LoadedOptions<Options>> {
  const { files, stamp } = typeof place === 'string' ? optionsView(place) : place;
  const known = cache.get(pack);
  if (known?.stamp === stamp) return known.loaded as LoadedOptions<Options>;
  const loaded = await mergeLayers(
    pack,
    files.flatMap((file) => readLayer(file, pack) ?? []),
  );
  cache.set(pack, { stamp, loaded });
  return loaded;
}

/** False where the highest file that speaks of it says `"enabled": false`. The pack need not be loaded. */
export function isEnabled(
  pack: Pick<Pack, 'name' | 'onError'>,
  { files, stamp }: OptionsView,
): boolean {
  if (switches.stamp !== stamp) switches = { stamp, byPack: new Map() };
  const enabled =
    switches.byPack.get(pack.name) ??
    files
      .map((file) => readLayer(file, pack)?.values['enabled'])
      .findLast((said) => typeof said === 'boolean') ??
    true;
  switches.byPack.set(pack.name, enabled);
  return enabled;
}

/** The commands that `allow --always` has exempted from a guard. The lists add up. */
export function allowedCommands(name: string, { files }: OptionsView): unknown[] {
  return files.flatMap(
    (file) => readLayer(file, { name, onError: 'ask' })?.values['allowCommands'] ?? [],
  );
}
