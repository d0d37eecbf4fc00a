import type { Invocation } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import type { Files } from './draft.ts';

export function pathsWrittenBy(invocations: readonly Invocation[]): string[] {
  const paths = invocations
    .flatMap(({ effects }) => effects)
    .flatMap(({ kind, path, to }) =>
      kind === 'delete' || kind === 'read' ? [] : (to ?? path ?? []),
    );
  return [...new Set(paths)];
}

/** The files of a worktree, from its top, that the command has written by now. */
export function writtenIn(root: string, { fs, written }: Files): string[] {
  const filesAt = (path: string): string[] => {
    const info = fs.stat(path);
    const isNew = info?.fresh === true || info?.movedFrom !== undefined;
    if (info?.kind === 'directory') {
      const entries = isNew ? (fs.list(path) ?? []) : [];
      return entries.flatMap(({ name }) => (name === '.git' ? [] : filesAt(`${path}/${name}`)));
    }
    // After an edit with an unknown result, what is on disk is the best guess.
    const text = isNew ? undefined : fs.read(path);
    const isChanged = isNew || (text !== undefined && text !== disk.read(path));
    return isChanged ? [path.slice(root.length + 1)] : [];
  };
  const inside = written.filter((path) => path.startsWith(`${root}/`) && !path.includes('/.git/'));
  return [...new Set(inside.flatMap(filesAt))];
}
