import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import { divertStdout } from '../runner/stdout.ts';
import { readCompiled, storeCompiled } from './code-cache.ts';

type Require = (id: string) => unknown;
type Module = { exports: unknown };
type Wrapped = (exports: unknown, require: Require, module: Module, ...paths: string[]) => void;

/** V8 compiles a function when it first runs, so a later copy of the cache holds more of them. */
const REFRESH_CHANCE = 1 / 25;

/**
 * Runs a CommonJS bundle from V8's code cache. Compiling is over half of what a hook adds to Node's
 * own start, and Node 20 has no `module.enableCompileCache`.
 */
export function launch(entry: string, requireOther: NodeJS.Require): void {
  const modules = new Map<string, Module>();
  const isHook = process.argv.length === 2;
  // A library may print as it loads, before the runner starts.
  if (isHook) divertStdout();
  const mayStore = isHook && !process.env['HOOK_PACKS_DRY_RUN'];
  const refreshes = Math.random() < REFRESH_CHANCE;

  function load(file: string): unknown {
    const loaded = modules.get(file);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(file, module);

    const source = readFileSync(file);
    const cachedData = readCompiled(file, source);
    const wrapped = `(function(exports,require,module,__filename,__dirname){'use strict';${source.toString()}\n})`;
    const script = new Script(wrapped, { filename: file, cachedData });
    if (mayStore && (refreshes || !cachedData || script.cachedDataRejected)) {
      process.setMaxListeners(0).on('exit', () => storeCompiled(file, source, script));
    }
    const require: Require = (id) =>
      id.startsWith('./') ? load(join(dirname(file), id)) : requireOther(id);
    (script.runInThisContext() as Wrapped)(module.exports, require, module, file, dirname(file));
    return module.exports;
  }
  load(entry);
}
