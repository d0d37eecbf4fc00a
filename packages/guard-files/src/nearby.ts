import { isToolFolder } from '@hooks/core';
import { child } from '@hooks/shell';
import { disk } from '@hooks/shell/node';

const MAX_ENTRIES = 1000;

/** The files of a folder, nearest first and up to a limit: protected ones rarely lie deep. */
export function filesIn(root: string, depth: number): string[] {
  const files: string[] = [];
  const folders = [{ path: root, level: 1 }];
  for (const { path, level } of folders) {
    if (files.length + folders.length > MAX_ENTRIES) break;
    for (const { name, kind } of disk.list(path) ?? []) {
      if (kind === 'file') files.push(child(path, name));
      else if (kind === 'directory' && level < depth && !isSkipped(name)) {
        folders.push({ path: child(path, name), level: level + 1 });
      }
    }
  }
  return files;
}

function isSkipped(name: string): boolean {
  return isToolFolder(name) || /^(?:\.git|vendor|target|dist)$/.test(name);
}
