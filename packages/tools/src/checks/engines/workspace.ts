// The built types of a workspace's packages are stale as soon as their source is edited.
import { existsSync, realpathSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readJson, readText } from '@hooks/core';
import { findUp } from '../../folder.ts';

const BUILD_CONFIGS = ['tsconfig.build.json', 'tsconfig.lib.json', 'tsconfig.json'];
/** With its path and the `m` or `c` of its extension. */
const BUILT_FILE = /"(?:\.\/)?([^"]+?)\.(?:d\.(?=[cm]?ts)|(?=[cm]?js))([cm]?)[jt]s"/g;

export interface BuiltPackage {
  readonly dir: string;
  /** As a reference, it leads TypeScript from what tsc builds to the source. */
  readonly config: string | undefined;
  /** A bundler's layout is in no tsconfig, so these stand in for its declaration files. */
  readonly entries: (readonly [file: string, text: string])[];
}

/** The packages that hold these files, and those of the workspace that they depend on. */
export function builtPackagesFor(files: readonly string[]): BuiltPackage[] {
  const manifests = new Set(files.flatMap((file) => findUp(dirname(file), 'package.json') ?? []));
  const paths = [...manifests].map(dirname).flatMap((dir) => {
    const { dependencies, devDependencies, peerDependencies } = manifestIn(dir);
    const names = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies });
    return [dir, ...names.flatMap((name) => findUp(dir, `node_modules/${name}`) ?? [])];
  });
  return [...new Set(paths)].flatMap((path) => {
    const dir = realpathSync.native(path);
    if (dir.includes('node_modules')) return [];
    const { types, typings, exports, main } = manifestIn(dir);
    const built = [...JSON.stringify([types, typings, exports, main]).matchAll(BUILT_FILE)];
    const config = BUILD_CONFIGS.map((name) => join(dir, name)).find((it) => existsSync(it));
    const entries = built.flatMap(([, stem = '', kind]) => {
      const text = standIn(dir, stem);
      // A file that has not been built is looked for only behind the link.
      return text ? [dir, path].map((at) => [join(at, `${stem}.d.${kind}ts`), text] as const) : [];
    });
    return built.length > 0 ? { dir, config, entries } : [];
  });
}

/** For `dist/index`, a declaration file that exports all of `src/index.ts`. */
function standIn(dir: string, built: string): string | undefined {
  const [top, ...parts] = built.split('/');
  const source = parts
    .map((_, at) => join(dir, 'src', ...parts.slice(at)))
    .flatMap((stem) => [`${stem}.ts`, `${stem}.tsx`])
    .find((path) => existsSync(path));
  if (!source || top === 'src') return undefined;
  const from = JSON.stringify(source.replace(/\.tsx?$/, '.js'));
  const hasDefault = /\bexport\s+default\b|\bdefault\s*[,}]/.test(readText(source));
  return `export * from ${from};${hasDefault ? `export { default } from ${from};` : ''}`;
}

function manifestIn(dir: string): Record<string, object | undefined> {
  return { ...(readJson(join(dir, 'package.json')) as object) };
}
