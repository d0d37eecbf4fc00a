import { readdirSync, readFileSync } from 'node:fs';

const folder = new URL('fixtures/payloads/', import.meta.url);

/** What the real client sent, by file name. */
export const payloads = readdirSync(folder)
  .filter((name) => name.endsWith('.json'))
  .map((name) => [name, JSON.parse(readFileSync(new URL(name, folder), 'utf8'))]);
