import { child, parentOf } from '../path.ts';
import type { Inner } from '../shell.ts';
import type { FileSystem, Word } from '../types.ts';
import { entryOf, quote, word } from '../word.ts';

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
  try {
    const { name, workspaces, scripts } = JSON.parse(text) as Partial<Package>;
    return { folder, file, name, workspaces, scripts: scripts ?? {} };
  } catch {
    // The package manager would stop here too.
    return { folder, file, scripts: {} };
  }
}

export function nearestPackage(fs: FileSystem, folder: string | undefined): Package | undefined {
  if (folder === undefined) return undefined;
  return (
    packageIn(fs, folder) ??
    (parentOf(folder) === folder ? undefined : nearestPackage(fs, parentOf(folder)))
  );
}

/** A script with its arguments and, with `hooks`, the scripts before and after it. */
export function scriptsOf(
  { folder, file, scripts }: Package,
  name: string,
  args: readonly Word[],
  hooks = true,
): Inner[] {
  if (typeof entryOf(scripts, name) !== 'string') return [];
  return (hooks ? [`pre${name}`, name, `post${name}`] : [name]).flatMap((each) => {
    const text = entryOf(scripts, each);
    if (typeof text !== 'string') return [];
    const command = word(
      [text, ...(each === name ? args.map((arg) => quote(arg.text)) : [])].join(' '),
    );
    return [{ command, cwd: word(folder), via: { kind: 'package-script', name: each, file } }];
  });
}
