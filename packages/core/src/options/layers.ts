import { messageOf } from '../errors.ts';
import { isRecord, parseJson } from '../json.ts';
import type { Pack } from '../pack.ts';
import { readText } from '../storage/read-text.ts';
import type { OptionsFile } from './files.ts';
import { factsOf, keysOf } from './option.ts';

type Layer = Record<string, unknown>;

/** Checks each file's options for this pack on their own, and lays them over one another. */
export async function mergeLayers<Options>(
  pack: Pack<Options>,
  files: readonly OptionsFile[],
): Promise<{ merged: Layer; problems: string[]; ignored: string[] }> {
  const merged: Layer = {};
  const problems: string[] = [];
  const ignored: string[] = [];
  const keys = keysOf(pack.options);
  for (const file of files) {
    try {
      const layer = await readLayer(pack, file);
      for (const key of Object.keys(layer)) {
        if (file.scope !== 'project' || !factsOf(keys[key])?.personal) continue;
        // Only the key goes: a teammate's commit must not cost anyone their own options.
        delete layer[key];
        ignored.push(
          `${file.path}: ${pack.name}.${key} is ignored in the committed file; move it to hook-packs.local.json or your own hook-packs.json`,
        );
      }
      await check(pack, layer);
      for (const [key, value] of Object.entries(layer)) {
        const below = merged[key];
        const adds = factsOf(keys[key])?.additive === true && Array.isArray(below);
        merged[key] = adds ? below.concat(value) : value;
      }
    } catch (error) {
      problems.push(`${file.path}: ${messageOf(error)}`);
    }
  }
  return { merged, problems, ignored };
}

async function readLayer<Options>(pack: Pack<Options>, file: OptionsFile): Promise<Layer> {
  const text = readText(file.path);
  const all = text.trim() === '' ? {} : await parseJson(text);
  if (!isRecord(all)) throw new Error('expected an object with one key per pack');
  const layer = all[pack.name];
  if (layer === undefined) return {};
  if (!isRecord(layer)) throw new Error(`${pack.name}: expected an object of options`);
  return layer;
}

async function check<Options>(pack: Pack<Options>, layer: Layer): Promise<void> {
  if (pack.options?.safeParse(layer).success === false) {
    const { describeIssues } = await import('../issues.ts');
    throw new Error(describeIssues(pack.options, layer, pack.name));
  }
  const [key] = Object.keys(layer);
  if (!pack.options && key !== undefined)
    throw new Error(`${pack.name}.${key}: this pack has no options`);
}
