import { matcher } from '../bash/pattern.ts';
import { glob } from '../files/glob.ts';
import type { Inner } from '../follow.ts';
import { attempt, type Budget } from '../limits.ts';
import { child, resolvePath, upFrom } from '../path.ts';
import type { FileSystem, Place, Word } from '../types.ts';
import { entryOf, quote, textsOf, word } from '../word.ts';

export interface Package {
  readonly folder: string;
  readonly file: string;
  readonly name?: unknown;
  readonly workspaces?: unknown;
  readonly scripts: Readonly<Record<string, unknown>>;
}

export function packageIn(
  fs: FileSystem,
  folder: string,
  manifest = 'package.json',
): Package | undefined {
  const file = child(folder, manifest);
  const text = fs.read(file);
  if (text === undefined) return undefined;
  // At a manifest that does not parse, the package manager would stop too.
  const { name, workspaces, scripts } = attempt(() => JSON.parse(text) as Partial<Package>) ?? {};
  return { folder, file, name, workspaces, scripts: scripts ?? {} };
}

export function nearestPackage({ cwd, fs }: Place): Package | undefined {
  const folder = upFrom(cwd.value).find((each) => fs.stat(child(each, 'package.json')));
  return folder === undefined ? undefined : packageIn(fs, folder);
}

/** A script with its arguments and, with `hooks`, the scripts before and after it. */
export function scriptsOf(
  from: Package,
  name: string,
  args: readonly Word[],
  hooks = true,
): Inner[] {
  const { folder, file, scripts } = from;
  if (typeof entryOf(scripts, name) !== 'string') return [];
  return (hooks ? [`pre${name}`, name, `post${name}`] : [name]).flatMap((each) => {
    const text = entryOf(scripts, each);
    if (typeof text !== 'string') return [];
    const command = word([text, ...(each === name ? textsOf(args).map(quote) : [])].join(' '));
    return [{ command, cwd: word(folder), via: { kind: 'package-script', name: each, file } }];
  });
}

/** The root of the workspace that a package is in, and the patterns of its members. */
export function workspaceOf(
  fs: FileSystem,
  start: Package,
): { root: Package; patterns: string[] } | undefined {
  for (const folder of upFrom(start.folder)) {
    const root = packageIn(fs, folder);
    const yaml = root && fs.read(child(folder, 'pnpm-workspace.yaml'));
    const patterns = workspacePatterns(yaml ?? '', root?.workspaces);
    if (root && patterns) return { root, patterns };
  }
  return undefined;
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
  const { root = start, patterns = [] } = workspaceOf(fs, start) ?? {};
  const members = patterns
    .filter((pattern) => !pattern.startsWith('!'))
    // Looking two levels down finds the members of `packages/**` without entering node_modules.
    .flatMap((pattern) => [...new Set([pattern.replace('**', '*'), pattern.replace('**', '*/*')])])
    .flatMap((pattern) => glob(word(pattern), { cwd: word(root.folder), fs }, budget))
    .flatMap(({ text }) => packageIn(fs, resolvePath(root.folder, text)) ?? []);

  const picks = (filter: string, { name, folder }: Package): boolean => {
    const pattern = filter.replace(/^!|^\.\.\.\^?|\^?\.\.\.$|[{}]/g, '');
    const isNamed = [String(name), String(name).replace(/^@.*\//, '')].some(matcher(pattern));
    return isNamed || [start, root].some((it) => matcher(resolvePath(it.folder, pattern))(folder));
  };
  const wanted = textsOf(filters).filter((text) => !text.startsWith('!'));
  return members.filter(
    (member) =>
      (wanted.length === 0 || wanted.some((filter) => picks(filter, member))) &&
      !filters.some(({ text }) => text.startsWith('!') && picks(text, member)),
  );
}
