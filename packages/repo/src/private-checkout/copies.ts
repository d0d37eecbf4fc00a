import { constants, cpSync, lstatSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt } from '@hooks/core';
import { nonFolderAbove } from './overlay.ts';

const MAX_FILES = 2000;
const MAX_BYTES = 100e6;
const AS_THEY_ARE = {
  recursive: true,
  preserveTimestamps: true,
  verbatimSymlinks: true,
  mode: constants.COPYFILE_FICLONE,
};

interface Room {
  files: number;
  bytes: number;
}

/** Copies as many of the live tree's paths as the limits allow, nearest first, and gives those. */
export function copyIn(liveRoot: string, root: string, paths: readonly string[]): string[] {
  let room: Room = { files: MAX_FILES, bytes: MAX_BYTES };
  const nearestFirst = paths.toSorted((a, b) => a.split('/').length - b.split('/').length);
  return nearestFirst.filter((path) => {
    const [source, copy] = [join(liveRoot, path), join(root, path)];
    if (nonFolderAbove(root, path) || lstatSync(copy, { throwIfNoEntry: false })) return false;
    const left = { ...room };
    // A relative link would lead elsewhere from here.
    if (!attempt(() => !lstatSync(source).isSymbolicLink() && fits(source, left))) return false;
    room = left;
    // What a failed copy has left is removed with the rest.
    attempt(() => cpSync(source, copy, AS_THEY_ARE));
    return true;
  });
}

function fits(path: string, room: Room): boolean {
  const stats = lstatSync(path);
  room.files -= 1;
  room.bytes -= stats.size;
  if (room.files < 0 || room.bytes < 0) return false;
  if (!stats.isDirectory()) return stats.isFile() || stats.isSymbolicLink();
  const names = readdirSync(path);
  // A Python environment holds its own path, whatever its name.
  return !names.includes('pyvenv.cfg') && names.every((name) => fits(join(path, name), room));
}
