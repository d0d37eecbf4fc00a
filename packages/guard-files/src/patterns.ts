import { below, type Places } from './places.ts';

export type Matches = (path: string, isFolder?: boolean) => boolean;

/** Gitignore syntax from the project's root. A pattern may also start at `~/`, or at `//` for `/`. */
export async function matching(
  patterns: readonly string[],
  { project, home }: Places,
): Promise<Matches> {
  if (patterns.length === 0) return () => false;
  const { default: ignore } = await import('ignore');
  const groups = Object.entries({ '': project, '~/': home, '//': '/' }).map(([start, folder]) => {
    const own = patterns.filter((pattern) => (/^!?(~\/|\/\/)/.exec(pattern)?.[1] ?? '') === start);
    const rules = ignore({ allowRelativePaths: true }).add(
      own.map((pattern) => (start ? pattern.replace(start, '/') : pattern)),
    );
    return { folder, rules };
  });
  return (path, isFolder) =>
    groups.some(({ folder, rules }) => {
      const relative = folder === '/' ? path.replace(/^\//, '') : below(folder, path);
      return Boolean(relative) && rules.ignores(`${relative}${isFolder ? '/' : ''}`);
    });
}
