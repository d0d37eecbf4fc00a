import { outputOf } from './committed.ts';

const MAX_BYTES = 2 ** 26;
const MAX_NESTING = 3;

/** Compressed formats that Node cannot read, by their first bytes. Who made one has its program. */
const PROGRAMS: Readonly<Record<string, string>> = {
  fd377a58: 'xz',
  '425a68': 'bzip2',
  '28b52ffd': 'zstd',
};

/** Whether a file is worth unpacking, by its name or by how its text starts. */
export function mayBeArchive(path: string, start: string): boolean {
  return (
    /\.(?:zip|jar|war|whl|apk|nupkg|vsix|docx|xlsx|pptx|t?gz|t?xz|t?bz2?|t?zst)$/i.test(path) ||
    ['PK\x03\x04', '\x1f\uFFFD\b'].some((signature) => start.startsWith(signature))
  );
}

/** The texts in an archive, up to 64 MiB at each level. A tar file is one text: it compresses nothing. */
export async function unpack(bytes: Uint8Array, nesting = 0): Promise<string[]> {
  const parts = nesting < MAX_NESTING ? await partsOf(bytes).catch(() => undefined) : undefined;
  if (!parts) return [new TextDecoder().decode(bytes)];
  const texts: string[] = [];
  for (const part of parts) texts.push(...(await unpack(part, nesting + 1)));
  return texts;
}

async function partsOf(bytes: Uint8Array): Promise<Uint8Array[] | undefined> {
  const signature = Buffer.from(bytes.subarray(0, 4)).toString('hex');
  if (signature.startsWith('1f8b')) {
    const { gunzipSync } = await import('node:zlib');
    return [gunzipSync(bytes, { maxOutputLength: MAX_BYTES })];
  }
  if (signature === '504b0304') {
    const { unzipSync } = await import('fflate');
    let size = 0;
    const filter = (file: { originalSize: number }): boolean =>
      file.originalSize <= MAX_BYTES - size && (size += file.originalSize) > 0;
    return Object.values(unzipSync(bytes, { filter }));
  }
  const program = Object.entries(PROGRAMS).find(([start]) => signature.startsWith(start))?.[1];
  const unpacked = program && outputOf([program, '-dc'], bytes);
  return unpacked ? [unpacked] : undefined;
}
