import { statSync } from 'node:fs';
import { attempt } from '../errors.ts';

/** File times are coarse: a file that changed this recently may change again and keep its times. */
const SETTLED_MS = 2000;

/** A text that is equal to an earlier one only if none of these files or folders has changed since. */
export function stampOf(paths: readonly string[]): string {
  const now = Date.now();
  const stamps = paths.map((path) => {
    const stats = attempt(() => statSync(path, { throwIfNoEntry: false }));
    if (stats && Math.abs(now - stats.ctimeMs) < SETTLED_MS) return Math.random();
    return `${path} ${stats?.ino} ${stats?.size} ${stats?.ctimeMs}`;
  });
  return stamps.join();
}
