import type { Folder } from '../files/folders.ts';
import type { Formatter } from './formatter.ts';
import { black, ruff } from './python.ts';
import { clangFormat, gofmt, rustfmt, shfmt, shfmtIfInstalled } from './systems.ts';
import { biome, biomeForDocuments, deno, dprint, oxfmt, prettier } from './web.ts';

/** Where one folder shows signs of several, the earlier one wins. */
const FORMATTERS: readonly Formatter[] = [
  oxfmt,
  dprint,
  biome,
  prettier,
  biomeForDocuments,
  deno,
  black,
  ruff,
  gofmt,
  rustfmt,
  shfmt,
  shfmtIfInstalled,
  clangFormat,
];

export interface Choice {
  readonly formatter: Formatter;
  /** Where its sign is. */
  readonly folder: Folder;
}

/** The formatter of the nearest project that has one for this file. */
export function chooseFormatter(file: string, folders: Folder[]): Choice | undefined {
  const known = FORMATTERS.filter(({ files }) => files.test(file));
  // Through their plugins, these two may know any language.
  return nearest(known, folders) ?? nearest([dprint, prettier], folders);
}

/** Whether the project has chosen a rival of Prettier, whatever that one makes of this file. */
export function hasWebFormatter(folders: Folder[]): boolean {
  return nearest([oxfmt, biome, deno], folders) !== undefined;
}

function nearest(candidates: readonly Formatter[], folders: Folder[]): Choice | undefined {
  let enabled = candidates;
  for (const folder of folders) {
    enabled = enabled.filter(({ unless }) => !unless?.(folder));
    const formatter =
      enabled.find(({ signs }) => signs.some((sign) => sign(folder))) ??
      enabled.find(({ hints }) => hints?.some((hint) => hint(folder)));
    if (formatter) return { formatter, folder };
  }
  return undefined;
}
