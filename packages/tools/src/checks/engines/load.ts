import { attempt } from '@hooks/core';
import type { WarmTool } from '../../warm/serve.ts';
import type { WorkerTask } from '../worker.ts';
import { warmCompiler } from './compiler.ts';
import { warmEslint } from './eslint.ts';
import { nativeCompiler } from './native-compiler.ts';
import { typeChecker } from './projects.ts';

/** The worker's side of `inWorker`. */
export function loadChecker(load: NodeJS.Require, root: string): WarmTool<WorkerTask> {
  if (load('./package.json').name === 'eslint') return warmEslint(load, root);
  const classic = attempt(() => load.resolve('./lib/typescript.js'));
  const warm = classic && warmCompiler(load(classic));
  return typeChecker((cwd) => warm || nativeCompiler(load, cwd));
}
