import { readFileSync } from 'node:fs';
import { Script } from 'node:vm';
import { divertStdout } from '../runner/stdout.ts';
import { cacheFor, readCompiled, storeCompiled } from './code-cache.ts';

type Require = (id: string) => unknown;
type Module = { exports: unknown };
type Wrapped = (exports: unknown, require: Require, module: Module, ...paths: string[]) => void;

/** V8 compiles a function when it first runs, so a later copy of the cache holds more of them. */
const REFRESH_CHANCE = 1 / 25;

/**
 * Runs a folder of CommonJS chunks from V8's code cache. Compiling is over half of what a hook adds
 * to Node's own start, and Node 20 has no `module.enableCompileCache`.
 */
export function launch(dir: string, entry: string, requireOther: Require): void {
  const isHook = process.argv.length === 2;
  // A library may print as it loads, before the runner starts.
  if (isHook) divertStdout();
  const cache = cacheFor(dir);
  const mayStore = isHook && !process.env['HOOK_PACKS_DRY_RUN'];
  const refreshes = Math.random() < REFRESH_CHANCE;
  const modules = new Map<string, Module>();
  const unstored = new Map<string, [Buffer, Script]>();

  // Paths are joined by hand: on cold code, node:path costs a fifth of a millisecond a chunk.
  function load(id: string): unknown {
    if (!id.startsWith('./')) return requireOther(id);
    const loaded = modules.get(id);
    if (loaded) return loaded.exports;
    const module = { exports: {} };
    modules.set(id, module);

    const [file, cacheFile] = [dir + id.slice(1), cache + id.slice(1)];
    const source = readFileSync(file);
    const cachedData = readCompiled(cacheFile, source);
    const wrapped = `(function(exports,require,module,__filename,__dirname){'use strict';${source.toString()}\n})`;
    const script = new Script(wrapped, { filename: file, cachedData });
    if (mayStore && (refreshes || !cachedData || script.cachedDataRejected)) {
      if (unstored.size === 0) process.on('exit', () => storeCompiled(unstored));
      unstored.set(cacheFile, [source, script]);
    }
    (script.runInThisContext() as Wrapped)(module.exports, load, module, file, dir);
    return module.exports;
  }
  load(entry);
}
