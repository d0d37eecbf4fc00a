// Code travels as archives, which searches, linters and git's diffs take for binary files. Each is
// unpacked once, under its hash, outside the work tree. Node loads it from there.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { removeTree } from '@hooks/core';

const HEADER = 'hookpack\0';
const ENDING = '.hookpack';
const SIZES_FILE = 'sizes.json';

type Files = Readonly<Record<string, string>>;

export function archiveName(hash: string): string {
  return hash + ENDING;
}

export function isArchive(name: string): boolean {
  return name.endsWith(ENDING);
}

/** A flat folder of text files, as Brotli-compressed JSON. */
export function packArchive(files: Files): { hash: string; bytes: Buffer } {
  const { brotliCompressSync, constants } = process.getBuiltinModule('node:zlib');
  const params = { [constants.BROTLI_PARAM_QUALITY]: 9 };
  const bytes = Buffer.concat([
    Buffer.from(HEADER),
    brotliCompressSync(JSON.stringify(files), { params }),
  ]);
  return { hash: hashOf(bytes), bytes };
}

/** The folder in `codeDir` that holds an archive's files. The archive is looked for in `places`. */
export function unpacked(hash: string, places: readonly string[], codeDir: string): string {
  const dir = join(codeDir, hash);
  if (isWhole(dir)) return dir;
  const file = places
    .map((place) => join(place, archiveName(hash)))
    .find((path) => existsSync(path));
  const bytes = file && readFileSync(file);
  if (!bytes || hashOf(bytes) !== hash) {
    const fault = file ? `${file} is damaged` : `a file is missing from ${places[0]}`;
    throw new Error(`${fault}; restore it with: npx @hooks/install update --force`);
  }
  const json = process
    .getBuiltinModule('node:zlib')
    .brotliDecompressSync(bytes.subarray(HEADER.length));
  mkdirSync(codeDir, { recursive: true, mode: 0o700 });
  const draft = mkdtempSync(`${dir}.`);
  try {
    const files = Object.entries(JSON.parse(json.toString()) as Files);
    const sizes = files.map(([name, text]) => [name, Buffer.byteLength(text)]);
    for (const [name, text] of [...files, [SIZES_FILE, JSON.stringify(sizes)] as const]) {
      writeFileSync(join(draft, name), text, { mode: 0o600 });
    }
    if (!isWhole(dir)) removeTree(dir);
    renameSync(draft, dir);
  } catch (error) {
    removeTree(draft);
    // Another process may have been quicker.
    if (!isWhole(dir)) throw error;
  }
  return dir;
}

/** A power cut can leave files empty or short. */
export function isWhole(dir: string): boolean {
  try {
    const sizes = JSON.parse(readFileSync(join(dir, SIZES_FILE), 'utf8')) as [string, number][];
    return sizes.every(([name, size]) => statSync(`${dir}/${name}`).size === size);
  } catch {
    return false;
  }
}

export function loadFrom(dir: string, name: string): unknown {
  return process.getBuiltinModule('node:module').createRequire(join(dir, name))(`./${name}`);
}

function hashOf(bytes: Buffer): string {
  return process.getBuiltinModule('node:crypto').hash('sha256', bytes).slice(0, 16);
}
