import { existsSync } from 'node:fs';
import type { Pack } from '../pack.ts';
import { optionsFiles } from './files.ts';

export interface LoadedOptions<Options> {
  /** The defaults, where there are problems. */
  readonly options: Options;
  /** Each names its file and key. */
  readonly problems: readonly string[];
  /** Personal options in the committed file, named in the same way. The rest still counts. */
  readonly ignored: readonly string[];
}

export function defaultOptions<Options>(pack: Pack<Options>): Options {
  return pack.options?.parse({}) ?? ({} as Options);
}

export async function loadOptions<Options>(
  pack: Pack<Options>,
  projectDir: string,
): Promise<LoadedOptions<Options>> {
  const files = optionsFiles(projectDir).filter(({ path }) => existsSync(path));
  if (files.length === 0) return { options: defaultOptions(pack), problems: [], ignored: [] };
  const { mergeLayers } = await import('./layers.ts');
  const { merged, problems, ignored } = await mergeLayers(pack, files);
  const options = problems.length === 0 ? pack.options?.parse(merged) : undefined;
  return { options: options ?? defaultOptions(pack), problems, ignored };
}
