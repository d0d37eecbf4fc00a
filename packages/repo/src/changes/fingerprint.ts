import { gitOutput, splitZ } from '../git/run.ts';
import { hashOfFile, sha1 } from './content.ts';
import { GONE, scan, stateOf } from './scan.ts';
import type { Workspace } from './workspace.ts';

/**
 * Equal for equal contents of every file that git does not ignore, whatever is staged or committed.
 * Undefined for a folder outside git that is too large to read.
 */
export async function fingerprintOf(
  place: Pick<Workspace, 'root' | 'checkout'>,
): Promise<string | undefined> {
  const { root } = place;
  const { codes, byGit, complete } = await scan(place);
  const index = byGit ? await gitOutput(root, ['ls-files', '--stage', '-z']) : '';
  if (!complete || index === undefined) return undefined;
  const hashes = new Map<string, string>();
  for (const line of splitZ(index)) {
    const tab = line.indexOf('\t');
    hashes.set(line.slice(tab + 1), line.slice(0, tab - 2));
  }
  for (const path of codes.keys()) hashes.set(path, hashOfFile(stateOf(root, path)));
  const lines = [...hashes].filter(([, hash]) => hash !== GONE).map((pair) => pair.join('\0'));
  return sha1(lines.toSorted().join('\0'));
}
