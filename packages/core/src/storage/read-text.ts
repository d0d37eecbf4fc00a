import { readFileSync } from 'node:fs';

/** A UTF-8 file, without its BOM. */
export function readText(path: string): string {
  return new TextDecoder().decode(readFileSync(path));
}

/** What a JSON file holds, or undefined if it is missing or does not parse. */
export function readJson(path: string): unknown {
  try {
    return JSON.parse(readText(path));
  } catch {
    return undefined;
  }
}
