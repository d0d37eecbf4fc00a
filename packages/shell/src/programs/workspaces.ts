import { matcher } from '../bash/pattern.ts';
import { glob } from '../files/glob.ts';
import type { Budget } from '../limits.ts';
import { child, parentOf, resolvePath } from '../path.ts';
import type { FileSystem, Word } from '../types.ts';
import { word } from '../word.ts';
import { nearestPackage, packageIn, type Package } from './package-scripts.ts';

/** The root of the workspace that a package is in, and the patterns of its members. */
export function workspaceOf(
  fs: FileSystem,
  start: Package | undefined,
): { root: Package; patterns: string[] } | undefined {
  if (!start) return undefined;
  const { workspaces, folder } = start;
  const patterns = workspacePatterns(
    fs.read(child(folder, 'pnpm-workspace.yaml')) ?? '',
    workspaces,
  );
  if (patterns) return { root: start, patterns };
  return parentOf(folder) === folder
    ? undefined
    : workspaceOf(fs, nearestPackage(fs, parentOf(folder)));
}

/** The patterns of the members, from pnpm-workspace.yaml or the `workspaces` of package.json. */
export function workspacePatterns(pnpmYaml: string, workspaces: unknown): string[] | undefined {
  const yaml = /^packages:(.*(?:\r?\n(?:[ \t#-].*)?)*)/m.exec(pnpmYaml)?.[1];
  const listed =
    yaml?.replace(/#.*/g, '').match(/[^\s'",[\]-][^\s'",[\]]*/g) ??
    (workspaces && Object(workspaces).packages) ??
    workspaces;
  return Array.isArray(listed) ? listed.map(String) : undefined;
}

/** The members that filters pick by name or by folder. With no filter, all of them. */
export function membersOf(
  fs: FileSystem,
  start: Package,
  filters: readonly Word[],
  budget: Budget,
): Package[] {
  const workspace = workspaceOf(fs, start);
  if (!workspace) return [];
  const { root, patterns } = workspace;
  const members = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    // Looking two levels down finds the members of `packages/**` without entering node_modules.
    .flatMap((pattern) =>
      pattern.includes('**')
        ? [pattern.replace('**', '*'), pattern.replace('**', '*/*')]
        : [pattern],
    )
    .flatMap((pattern) => glob(word(pattern), { cwd: word(root.folder), fs }, budget, {}))
    .flatMap(({ text }) => packageIn(fs, resolvePath(root.folder, text)) ?? []);

  const picks = (filter: string, { name, folder }: Package): boolean => {
    const pattern = filter.replace(/^!|^\.\.\.\^?|\^?\.\.\.$|[{}]/g, '');
    const names = [String(name), String(name).replace(/^@.*\//, '')];
    return (
      names.some(matcher(pattern)) ||
      [start, root].some((base) => matcher(resolvePath(base.folder, pattern))(folder))
    );
  };
  const texts = filters.map(({ text }) => text);
  const wanted = texts.filter((text) => !text.startsWith('!'));
  return members.filter(
    (member) =>
      (wanted.length === 0 || wanted.some((filter) => picks(filter, member))) &&
      !texts.some((filter) => filter.startsWith('!') && picks(filter, member)),
  );
}
