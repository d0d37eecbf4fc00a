import { join, posix } from 'node:path';
import type { Declaration } from '@hooks/core/runtime';
import { build, type InputOptions } from 'rolldown';
import { inputFrom } from './rolldown.ts';

/** Keeps a project's linters and formatters off the installed copy. */
const BANNER = [
  '// deno-fmt-ignore-file',
  '// deno-lint-ignore-file',
  '// dprint-ignore-file',
  '// biome-ignore-all lint: generated',
  '// biome-ignore-all format: generated',
  '/* eslint-disable */',
  '// @ts-nocheck',
].join('\n');

const LAUNCHER = `
  import { launch } from '@hooks/core/launch';
  launch(require('node:path').join(__dirname, 'lib', 'main.cjs'), require);
`;

/**
 * Writes the launcher `hook.cjs`, the pack in `lib/` with a file for each `import()`, and its
 * further scripts. Gives the paths of the modules that went in.
 */
export async function bundleHook(
  packageDir: string,
  { triggers, scripts }: Declaration,
  dir: string,
): Promise<string[]> {
  const entry = `
    import { main } from '@hooks/core/runtime';
    import { ${triggers.join(', ')} } from '@hooks/core/triggers';
    import pack from './index.ts';
    void main(pack, { ${triggers.join(', ')} }, require('node:path').dirname(__dirname));
  `;
  const launcher = inputFrom(packageDir, 'hook', LAUNCHER);
  // One build each: sharing chunks would make the hook open more files on every call.
  const bundled = await Promise.all([
    bundle(launcher, dir, '.'),
    bundle(inputFrom(packageDir, 'main', entry), join(dir, 'lib'), '.'),
    ...Object.entries(scripts).map(([name, file]) =>
      bundle({ ...launcher, input: { [name]: file } }, dir, name),
    ),
  ]);
  return bundled.flat();
}

async function bundle(input: InputOptions, dir: string, chunkDir: string): Promise<string[]> {
  const { output } = await build({
    ...input,
    preserveEntrySignatures: false,
    output: {
      dir,
      // CommonJS starts sooner than an ES module, and .cjs ignores the host project's "type".
      format: 'cjs',
      entryFileNames: '[name].cjs',
      chunkFileNames: posix.join(chunkDir, '[name].cjs'),
      // A real import() would start the ES module loader, even for node:fs.
      dynamicImportInCjs: false,
      // V8 reads pure ASCII several times as fast.
      minify: {
        compress: true,
        mangle: true,
        codegen: { removeWhitespace: true, asciiOnly: true },
      },
      comments: false,
      postBanner: BANNER,
    },
  });
  return output.flatMap((file) => (file.type === 'chunk' ? file.moduleIds : []));
}
