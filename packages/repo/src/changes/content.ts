import { readFileSync, readlinkSync } from 'node:fs';
import { GONE, type FileState } from './scan.ts';

const MAX_READ_BYTES = 32 * 2 ** 20;

/** A file's bytes or a symlink's target. Undefined if it is gone, very large or unreadable. */
export function bytesOf({ absolute, stats, pointer }: FileState): Buffer | undefined {
  if (!stats || pointer !== undefined || stats.size > MAX_READ_BYTES) return undefined;
  try {
    if (stats.isSymbolicLink()) return readlinkSync(absolute, 'buffer');
    return stats.isFile() ? readFileSync(absolute) : undefined;
  } catch {
    return undefined;
  }
}

/** Equal for equal contents and mode. It has the form of an entry of git's index. */
export function hashOfFile(state: FileState, bytes = bytesOf(state)): string {
  const { stats, stamp, pointer } = state;
  if (!stats) return GONE;
  if (pointer !== undefined) return `160000 ${pointer}`;
  if (!bytes) return stamp;
  const mode = stats.isSymbolicLink() ? '120000' : stats.mode & 0o100 ? '100755' : '100644';
  return `${mode} ${blobId(bytes)}`;
}

export function blobId(bytes: Buffer): string {
  return sha1(`blob ${bytes.length}\0`, bytes);
}

export function sha1(...parts: (string | Buffer)[]): string {
  const hash = process.getBuiltinModule('node:crypto').createHash('sha1');
  for (const part of parts) hash.update(part);
  return hash.digest('hex');
}

/**
 * A checksum of what a formatter leaves alone: letters, digits and a few operators, in any order.
 * It adds up, so the sum that a series of edits should leave is known without replaying them.
 */
export function lettersOf(text: string): number {
  const kept = text.toLowerCase().replace(/[^\p{L}1-9<>!&]+/gu, '');
  let sum = 0;
  for (let index = 0; index < kept.length; index++) {
    const spread = Math.imul(kept.charCodeAt(index), 0x9e3779b1);
    sum = (sum + Math.imul(spread ^ (spread >>> 15), 0x85ebca6b)) | 0;
  }
  return sum;
}
