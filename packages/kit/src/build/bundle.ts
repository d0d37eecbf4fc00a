import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Declaration } from '@hooks/core/runtime';
import { build, type InputOptions, type OutputOptions } from 'rolldown';
import { FAST_START, inputFrom, modulesIn } from './rolldown.ts';

// A project's linters and formatters must leave the installed copy alone. None of them knows the
// ending of a chunk. A program has to end in .cjs, so it is one small block that they are told to
// skip. ESLint warns of a disable that hides nothing, hence the rule and the var.
const CHUNK = '[name].chunk';
const PROGRAM_START = `// deno-fmt-ignore-file
// deno-lint-ignore-file
// dprint-ignore-file
// biome-ignore-all lint: generated
// biome-ignore-all format: generated
// biome-ignore-all assist: generated
/* eslint-disable */
/* eslint no-var: 2 */
// @ts-nocheck
// prettier-ignore
{var usesTheDisable;`;
const PROGRAM_END = '}\n';

const LAUNCHER = `
  import { launch } from '@hooks/core/launch';
  launch(__dirname + '/chunks', './main.chunk', require);
`;

/**
 * Writes the launcher `hook.cjs`, the pack in `chunks/` with a file for each `import()`, and its
 * further scripts. Gives the paths of the modules that went in.
 */
export async function bundleHook(
  packageDir: string,
  declaration: Declaration,
  dir: string,
): Promise<string[]> {
  const launcher = inputFrom(packageDir, 'hook', LAUNCHER);
  // One build each: sharing chunks would make the hook open more files on every call.
  const bundled = await Promise.all([
    bundle(launcher, {
      file: join(dir, 'hook.cjs'),
      postBanner: PROGRAM_START,
      postFooter: PROGRAM_END,
    }),
    bundle(inputFrom(packageDir, 'main', ENTRY), {
      dir: join(dir, 'chunks'),
      entryFileNames: CHUNK,
      chunkFileNames: CHUNK,
    }),
    ...Object.entries(declaration.scripts).map(([name, file]) => {
      writeFileSync(
        join(dir, `${name}.cjs`),
        `${PROGRAM_START}require('./${name}.chunk');${PROGRAM_END}`,
      );
      const output = { dir, entryFileNames: CHUNK, chunkFileNames: `${name}/${CHUNK}` };
      return bundle({ ...launcher, input: { [name]: file } }, output);
    }),
  ]);
  return bundled.flat();
}

const ENTRY = `
  import { main } from '@hooks/core/runtime';
  import pack from './index.ts';
  void main(pack, require('node:path').dirname(__dirname));
`;

async function bundle(input: InputOptions, output: OutputOptions): Promise<string[]> {
  const built = await build({ ...input, output: { ...FAST_START, ...output } });
  return modulesIn(built);
}
