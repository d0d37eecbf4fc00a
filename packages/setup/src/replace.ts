// A reader finds the old file or folder, or the new, never a mix. The names of drafts are fixed,
// which the installer's lock makes safe, so that the next run can clear up after a kill.
import {
  chmodSync,
  chownSync,
  cpSync,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readlinkSync,
  realpathSync,
  renameSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { removeTree, renameOver } from '@hooks/core';

const LEFTOVER = /^\.(.+)\.hook-packs-(?:new|old)$/;

/** Keeps the file's mode and, where this user may, its owner. */
export function replaceFile(path: string, text: string): void {
  const before = statSync(path, { throwIfNoEntry: false });
  withDraft(path, (draft) => {
    writeFileSync(draft, text, { flush: true, mode: before?.mode });
    if (before && process.getuid?.() === 0) chownSync(draft, before.uid, before.gid);
    if (before) chmodSync(draft, before.mode);
    renameOver(draft, path);
  });
}

/** Where `fill` makes no draft, the folder is deleted. */
export function replaceFolder(dir: string, fill: (draft: string) => void): void {
  withDraft(dir, (draft) => {
    fill(draft);
    if (existsSync(dir)) renameSync(dir, beside(dir, 'old'));
    if (existsSync(draft)) renameSync(draft, dir);
  });
}

/** Without a filter, Node 22 on Windows cannot copy to a path that is not ASCII. */
export function copyFolder(from: string, to: string): void {
  cpSync(from, to, { recursive: true, verbatimSymlinks: true, filter: () => true });
}

/** Clears up what a killed run left in a folder. */
export function clearLeftovers(dir: string): void {
  for (const entry of existsSync(dir) ? readdirSync(dir) : []) {
    const name = LEFTOVER.exec(entry)?.[1];
    if (name !== undefined) clearUp(join(dir, name));
  }
}

/** Unlike realpath, it also follows a link to a file that does not exist yet. */
export function followLinks(path: string): string {
  const isLink = lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return isLink ? followLinks(resolve(realpathSync(dirname(path)), readlinkSync(path))) : path;
}

function withDraft(path: string, work: (draft: string) => void): void {
  mkdirSync(dirname(path), { recursive: true });
  clearUp(path);
  try {
    work(beside(path, 'new'));
  } finally {
    clearUp(path);
  }
}

function clearUp(path: string): void {
  const [draft, old] = [beside(path, 'new'), beside(path, 'old')];
  // Stopped between the two renames.
  if (existsSync(draft) && existsSync(old) && !existsSync(path)) renameSync(old, path);
  for (const leftover of [old, draft]) removeTree(leftover);
}

function beside(path: string, role: 'new' | 'old'): string {
  return join(dirname(path), `.${basename(path)}.hook-packs-${role}`);
}
