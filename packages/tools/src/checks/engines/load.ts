import { existsSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import type { WorkerId } from '../../warm/registry.ts';
import type { WarmTool } from '../../warm/serve.ts';
import type { WorkerTask } from '../worker.ts';
import { warmCompiler } from './compiler.ts';
import { warmEslint } from './eslint.ts';
import { nativeCompiler } from './native-compiler.ts';
import { typeChecker } from './projects.ts';

/** The worker's side of `inWorker`. */
export function loadChecker({ root, toolDir }: WorkerId): WarmTool<WorkerTask> {
  const load = createRequire(join(toolDir, 'package.json'));
  if (load('./package.json').name === 'eslint') return warmEslint(load, root);
  const isNative = !existsSync(join(toolDir, 'lib/typescript.js'));
  return typeChecker(isNative ? nativeCompiler(load) : warmCompiler(load('./lib/typescript.js')));
}
