import { join } from 'node:path';
import { HOST_FOLDER } from '@hooks/core/runtime';
import type { Place } from '../place.ts';
import { readExactly } from '../settings/file.ts';
import { fileChange, type Change } from './plan.ts';

const [START, END] = ['# hook-packs: start', '# hook-packs: end'];
const BLOCK = new RegExp(`${START}\\r?\\n[^]*?${END}\\r?\\n`);

/** Keeps a team's copies out of git's diffs and line-end conversion, ripgrep's results and `npm pack`. */
export function ignoreChanges({ scope, hooksDir }: Place, packs: readonly string[]): Change[] {
  if (scope !== 'project') return [];
  const paths = [
    ...[HOST_FOLDER, ...packs.toSorted()].map((name) => `/${name}/**`),
    '/hook-packs.schema',
  ];
  // Beside an .npmignore, npm no longer reads the .gitignore.
  const ignoredByGit = readExactly(join(hooksDir, '.gitignore'))?.trim().split(/\r?\n/) ?? [];
  return Object.entries({
    '.gitattributes': paths.map((path) => `${path} -text -diff linguist-generated`),
    '.ignore': paths,
    '.npmignore': [...ignoredByGit, ...paths, '/.gitattributes', '/.ignore'],
  }).flatMap(([name, lines]) => {
    const file = join(hooksDir, name);
    const before = readExactly(file);
    const block = packs.length === 0 ? '' : [START, ...lines, END, ''].join('\n');
    if (before?.replaceAll('\r\n', '\n').includes(block) && block) return [];
    // First, so that the user's own lines win and their last line need not end.
    return fileChange(file, before, block + (before ?? '').replace(BLOCK, '') || undefined, true);
  });
}
