import { join } from 'node:path';
import {
  build,
  type InputOptions,
  type OutputOptions,
  type Plugin,
  type RolldownOutput,
} from 'rolldown';

export const FAST_START: OutputOptions = {
  // CommonJS starts sooner than an ES module.
  format: 'cjs',
  // A real import() would start the ES module loader, even for node:fs.
  dynamicImportInCjs: false,
  // V8 reads pure ASCII several times as fast.
  minify: { compress: true, mangle: true, codegen: { removeWhitespace: true, asciiOnly: true } },
  comments: false,
  // Tools that guess a file's format would otherwise go by the ES module that we write for OpenCode.
  postFooter: 'module.exports;',
};

/** Bundles in memory. Gives each file's text, and the paths of the modules that went in. */
export async function bundle(
  input: InputOptions,
  output?: OutputOptions,
): Promise<{ files: Record<string, string>; modules: string[] }> {
  const names = { entryFileNames: '[name].cjs', chunkFileNames: '_[name].cjs' };
  const built = await build({
    ...input,
    write: false,
    output: { ...FAST_START, ...names, ...output },
  });
  const files = built.output.flatMap((file) =>
    file.type === 'chunk' ? [[file.fileName, file.code] as const] : [],
  );
  return { files: Object.fromEntries(files), modules: modulesIn(built) };
}

export function modulesIn({ output }: { output: RolldownOutput['output'][number][] }): string[] {
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}

/** Options for bundling each source, by its name, as if it were a file in the package's `src` folder. */
export function inputFrom(
  packageDir: string,
  sources: Readonly<Record<string, string>>,
  ...plugins: Plugin[]
): InputOptions {
  const pathOf = (name: string): string => join(packageDir, 'src', `${name}.generated.js`);
  const generated = new Map(Object.entries(sources).map(([name, text]) => [pathOf(name), text]));
  return {
    cwd: packageDir,
    input: Object.fromEntries(Object.keys(sources).map((name) => [name, pathOf(name)])),
    platform: 'node',
    preserveEntrySignatures: 'allow-extension',
    transform: { target: 'node20.19' },
    resolve: {
      conditionNames: ['@hooks/source', 'node', 'default'],
      // UMD builds, jsonc-parser's for one, require their parts in a way that no bundler can follow.
      mainFields: ['module', 'main'],
    },
    plugins: [
      {
        name: 'generated-entry',
        resolveId: (id) => (generated.has(id) ? id : null),
        load: (id) => generated.get(id),
      },
      ...plugins,
    ],
    onLog(level, log, handle) {
      // Left to itself, the bundler would ship a hook that cannot start.
      handle(log.code === 'UNRESOLVED_IMPORT' ? 'error' : level, log);
    },
  };
}
