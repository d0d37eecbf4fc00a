import type { Scope } from '../scope.ts';

export function scriptsNamed(...stems: string[]): string[] {
  const endings = ['ts', 'js', 'mts', 'mjs', 'cts', 'cjs', 'json'];
  return stems.flatMap((stem) => endings.map((ending) => `${stem}.${ending}`));
}

/** The file of a module that belongs to the project. */
export function findModule(scope: Scope, specifier: string, importer: string): string | undefined {
  if (importer.endsWith('.py')) {
    const dots = /^\.*/.exec(specifier)?.[0].length ?? 0;
    const path = specifier.slice(dots).replaceAll('.', '/');
    const roots = dots > 0 ? [importer + '/..'.repeat(dots)] : ['.', 'src'];
    return scope.find(
      ...roots.flatMap((root) => [`${root}/${path}.py`, `${root}/${path}/__init__.py`]),
    );
  }
  const aliased = /^[@~]\/(.*)/.exec(specifier)?.[1];
  const relative = specifier.startsWith('.') ? [`${importer}/../${specifier}`] : [];
  const stems = (aliased ? [`src/${aliased}`, aliased] : relative).map((stem) =>
    stem.replace(/\.(?:[cm]?[jt]s|json)$/, ''),
  );
  return scope.find(...stems.flatMap((stem) => scriptsNamed(stem, `${stem}/index`)));
}
