import { posix } from 'node:path';
import type { FilePatch } from '@hooks/repo';

const RELATIVE = /\b(?:from|import|require)\s*\(?\s*['"](\.\.?\/[^'"]+)['"]/g;
const PYTHON = /^\s*(?:from (\.*)([\w.]*) import \(?([\w, ]*)|import ([\w.]+))/;
const EXTENSION = /(?:\/index|\/__init__)?\.(?:[cm]?[jt]sx?|vue|svelte|py)$/;

/** Tells the files that added lines of JavaScript or Python import. */
export function importedBy(patches: readonly FilePatch[]): (path: string) => boolean {
  const modules = new Set(
    patches.flatMap(({ path, added }) => {
      if (!EXTENSION.test(path)) return [];
      const modulesIn = path.endsWith('.py') ? pythonModules : scriptModules;
      return added.flatMap(({ text }) => modulesIn(text, posix.dirname(path)));
    }),
  );
  return (path) => modules.has(path.replace(EXTENSION, ''));
}

function scriptModules(line: string, folder: string): string[] {
  return [...line.matchAll(RELATIVE)].map(([, name = '']) =>
    posix.join(folder, name).replace(EXTENSION, ''),
  );
}

function pythonModules(line: string, folder: string): string[] {
  const [match, dots = '', from = '', names = '', whole] = PYTHON.exec(line) ?? [];
  if (match === undefined) return [];
  const roots = dots ? [posix.join(folder, '../'.repeat(dots.length - 1))] : ['', 'src'];
  const module = (whole ?? from).replaceAll('.', '/');
  return roots.flatMap((root) =>
    ['', ...(names.match(/\w+/g) ?? [])].map((name) => posix.join(root, module, name)),
  );
}
