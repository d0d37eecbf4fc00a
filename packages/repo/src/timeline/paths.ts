// The timeline's paths start at a work tree's root and use `/`. Those outside it start with `../`.
import { lstatSync, readdirSync, type Dirent, type Stats } from 'node:fs';
import { isAbsolute, relative, sep } from 'node:path';
import { attempt } from '@hooks/core';

export function fromRoot(root: string, absolute: string): string {
  return relative(root, absolute).replaceAll(sep, '/');
}

export function isOutside(path: string): boolean {
  return isAtOrIn(path, '..') || isAbsolute(path);
}

export function isAtOrIn(path: string, folder: string): boolean {
  return path === folder || path.startsWith(`${folder}/`);
}

/** The path and the folders above it, innermost first, without the root. */
export function lineageOf(path: string): string[] {
  const end = path.lastIndexOf('/');
  return end > 0 ? [path, ...lineageOf(path.slice(0, end))] : [path];
}

/** Tells whether a path from the root is one of these files and folders, or lies in one. */
export function coveredBy(root: string, absolutes: readonly string[]): (path: string) => boolean {
  const paths = new Set(absolutes.map((absolute) => fromRoot(root, absolute)));
  return (path) => lineageOf(path).some((above) => paths.has(above));
}

export function statsOf(absolute: string): Stats | undefined {
  return attempt(() => lstatSync(absolute, { throwIfNoEntry: false }));
}

export function entriesIn(folder: string): Dirent[] {
  return attempt(() => readdirSync(folder, { withFileTypes: true })) ?? [];
}

/** Stays the same when a file or folder is renamed. */
export function identityOf(stats: Stats | undefined): string | undefined {
  return stats && stats.birthtimeMs > 0 ? `${stats.ino}:${stats.birthtimeMs}` : undefined;
}
