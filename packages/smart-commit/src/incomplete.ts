import { posix } from 'node:path';
import { escapeRegExp } from '@hooks/core';
import type { ChangedFile, FilePatch } from '@hooks/repo';
import { importedBy } from './imports.ts';
import type { LeftOut } from './withhold.ts';

const IMPORT = /\b(?:import|require|from|use|mod|include)\b/;

/** The files that are left out although the rest of the commit may not work without them. */
export function neededAmong(
  leftOut: readonly LeftOut[],
  patches: readonly FilePatch[],
): readonly LeftOut[] {
  const lines = patches.flatMap(({ added }) => added.map(({ text }) => text));
  const isNamed = (path: string): boolean => {
    const { base, name } = posix.parse(path);
    const asFile = new RegExp(`['"\`/]${escapeRegExp(base)}['"\`)]`);
    const asModule = new RegExp(`[\\s/.:]${escapeRegExp(name)}(?:['";]|::| import\\b|$)`);
    return lines.some((line) => asFile.test(line) || (IMPORT.test(line) && asModule.test(line)));
  };
  return leftOut.filter(
    ({ path, holds }) => holds === 'always' || (holds === 'ifNamed' && isNamed(path)),
  );
}

/** Other people's new files that the commit imports, and so cannot work without. */
export function importedAmong(
  others: readonly ChangedFile[],
  patches: readonly FilePatch[],
): LeftOut[] {
  const isImported = importedBy(patches);
  return others
    .filter(({ path, kind, committed }) => kind === 'added' && !committed && isImported(path))
    .map(({ path }) => ({ path, reason: "a new file that is not this agent's", holds: 'always' }));
}
