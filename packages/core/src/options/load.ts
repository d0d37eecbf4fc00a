import { existsSync } from 'node:fs';
import { messageOf } from '../errors.ts';
import { isRecord, parseJson } from '../json.ts';
import type { Pack } from '../pack.ts';
import { readText } from '../storage/read-text.ts';
import { optionsFiles, type OptionsFile } from './files.ts';
import { defaultOptions } from './schema.ts';

export interface LoadedOptions<Options> {
  /** The defaults, where there are problems. */
  readonly options: Options;
  /** Each names its file and key. */
  readonly problems: readonly string[];
  /** Personal options in the committed file, named in the same way. The rest still counts. */
  readonly ignored: readonly string[];
}

/** What one file says about one pack. */
export interface Layer extends OptionsFile {
  readonly values: Record<string, unknown>;
  /** Why the file cannot be read. */
  readonly fault?: string;
}

export async function loadOptions<Options>(
  pack: Pack<Options>,
  projectDir: string,
): Promise<LoadedOptions<Options>> {
  const layers: Layer[] = [];
  for (const file of optionsFiles(projectDir)) {
    if (!existsSync(file.path)) continue;
    try {
      const values = await valuesIn(file.path, pack.name);
      if (values) layers.push({ ...file, values });
    } catch (error) {
      layers.push({ ...file, values: {}, fault: messageOf(error) });
    }
  }
  if (layers.length > 0) return (await import('./layers.ts')).mergeLayers(pack, layers);
  return { options: await defaultOptions(pack), problems: [], ignored: [] };
}

async function valuesIn(path: string, pack: string): Promise<Layer['values'] | undefined> {
  const text = readText(path);
  const all = text.trim() === '' ? {} : await parseJson(text);
  if (!isRecord(all)) throw new Error('expected an object with one key per pack');
  const values = all[pack];
  if (values === undefined || isRecord(values)) return values;
  throw new Error(`${pack}: expected an object of options`);
}
