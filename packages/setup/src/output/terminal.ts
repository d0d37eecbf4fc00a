import { join, normalize } from 'node:path';
import { homeDir, messageOf, pathWithin, printable } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import picocolors from 'picocolors';
import { UsageError } from '../errors.ts';

export const paint = picocolors.createColors(
  process.stdout.isTTY === true && !process.env['NO_COLOR'],
);

/** A path as briefly as it can be written: from here, or from home. */
export function shortPath(path: string): string {
  const [fromHere, fromHome] = [pathWithin(process.cwd(), path), pathWithin(homeDir(), path)];
  if (fromHere) return printable(normalize(fromHere));
  return printable(fromHome === undefined ? path : join('~', fromHome));
}

/** Pads plain cells into columns. */
export function columns(rows: readonly (readonly string[])[]): string[][] {
  const widthAt = (index: number): number =>
    Math.max(...rows.map((row) => row[index]?.length ?? 0));
  return rows.map((row) =>
    row.map((cell, index) => (index === row.length - 1 ? cell : cell.padEnd(widthAt(index)))),
  );
}

/** Shows an error with no stack trace, and sets the exit code. */
export function fail(error: unknown): void {
  console.error(`${paint.red('✗')} ${safeText(messageOf(error)).replaceAll('\n', '\n  ')}`);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}
