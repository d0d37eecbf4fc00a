import { statSync } from 'node:fs';
import { attempt } from '../errors.ts';
import type { Pack } from '../pack.ts';
import { optionsFiles } from './files.ts';
import { mergeLayers, type LoadedOptions } from './layers.ts';
import { readLayer } from './read.ts';

export type { LoadedOptions };

/** File times are coarse: a file that changed this recently may change again and keep its times. */
const SETTLED_MS = 2000;

const cache = new WeakMap<object, { stamp: string; loaded: LoadedOptions<unknown> }>();

/** While the files are unchanged, it gives the same object again. */
export async function loadOptions<Options>(
  pack: Pack<Options>,
  projectDir: string,
): Promise<LoadedOptions<Options>> {
  const files = optionsFiles(projectDir);
  const stats = files.map(({ path }) => attempt(() => statSync(path, { throwIfNoEntry: false })));
  const stamp = JSON.stringify([files, stats.map((it) => it && [it.ino, it.size, it.ctimeMs])]);
  const known = cache.get(pack);
  if (known?.stamp === stamp) return known.loaded as LoadedOptions<Options>;

  const isSettled = stats.every((it) => !it || Math.abs(Date.now() - it.ctimeMs) > SETTLED_MS);
  const layers = await Promise.all(files.map((file) => readLayer(file, pack)));
  const loaded = await mergeLayers(
    pack,
    layers.filter((layer) => layer !== undefined),
  );
  if (isSettled) cache.set(pack, { stamp, loaded });
  return loaded;
}
