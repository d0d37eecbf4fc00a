import { gitOutput, type FilePatch } from '@hooks/repo';

/**
 * Takes out of patches what these commits of the remote already hold in the same files. An amended
 * or rebased commit adds it all over again, yet publishes nothing.
 */
export async function withoutPublished(
  folder: string,
  commits: readonly string[],
  patches: readonly FilePatch[],
): Promise<FilePatch[]> {
  const rest: FilePatch[] = [];
  for (const patch of patches) {
    const known = new Set<string>();
    for (const commit of commits) {
      const text = await gitOutput(folder, ['cat-file', 'blob', `${commit}:${patch.path}`]);
      for (const line of text?.split('\n') ?? []) known.add(line.trim());
    }
    const added = patch.added.filter(({ text }) => !known.has(text.trim()));
    if (added.length > 0 || known.size === 0) rest.push({ ...patch, added });
  }
  return rest;
}
