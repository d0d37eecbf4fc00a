import { readFileSync } from 'node:fs';

/** A UTF-8 file, without its BOM. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}
