import type { Plugin } from 'rolldown';
import { packageJsonIn } from './json-file.ts';
import type { Shared } from './shared.ts';

/** Has a pack load the libraries from the folder beside its own, where they are unpacked. */
export function sharedLibraries(
  packageDir: string,
  { libraries, entries, subsets }: Shared,
): Plugin {
  const { dependencies, devDependencies } = packageJsonIn(packageDir);
  // A library that was unpacked to be changed goes into the pack's own archive.
  const isChanged = (specifier: string): boolean =>
    /^(?:file|link):(?!.*\.tgz$)/.test(
      { ...dependencies, ...devDependencies }[specifier.split('/', 2).join('/')] ?? '',
    );
  const folder = `../${libraries}/`;
  const facades = new Map<string, string>();
  return {
    name: 'shared-libraries',
    async resolveId(id, importer) {
      if (id.startsWith(folder)) return { id, external: 'absolute', moduleSideEffects: false };
      if (!Object.hasOwn(entries, id) || isChanged(id)) return null;
      const [file, names] = [folder + entries[id], subsets[id]];
      const whole = names && (await this.resolve(id, importer));
      if (!whole) return { id: file, external: 'absolute', moduleSideEffects: false };
      const source = `export * from ${JSON.stringify(whole.id)}; export { ${names.join()} } from '${file}';`;
      facades.set(`\0${whole.id}`, source);
      return { id: `\0${whole.id}`, moduleSideEffects: false };
    },
    load: (id) => facades.get(id),
  };
}
