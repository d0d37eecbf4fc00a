import { statSync } from 'node:fs';
import { Session } from 'node:inspector';
import { createRequire } from 'node:module';
import { isAbsolute, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ancestorsOf, attempt } from '@hooks/core';

/** An install can point a package's name at another folder without touching the old one. */
const INSTALL_MARKS = ['.modules.yaml', '.package-lock.json', '.yarn-state.yml', '.yarn-integrity'];

/**
 * Node never unloads a module, so a worker is out of date once a file that it has run changes:
 * the tool, a plugin, a config written in JavaScript, or anything that those import.
 */
export class LoadedCode {
  readonly #stamps = new Map<string, string>();
  readonly #packages = new Set<string>();
  readonly #script: string;

  constructor(script: string) {
    this.#script = script;
    // Only the inspector lists ES modules. This session is in-process and opens no port.
    const session = new Session();
    session.connect();
    session.on('Debugger.scriptParsed', ({ params: { url } }) => {
      if (url.startsWith('file:')) this.#watch(fileURLToPath(url));
      else if (isAbsolute(url)) this.#watch(url);
    });
    session.post('Debugger.enable', { maxScriptsCacheSize: 0 });
    session.post('Debugger.setSkipAllPauses', { skip: true });
  }

  /** Call after each job: JSON that was required is no script. */
  noteJobIn(dir: string): void {
    for (const file of Object.keys(createRequire(this.#script).cache)) this.#watch(file);
    for (const parent of ancestorsOf(dir)) {
      for (const mark of INSTALL_MARKS) this.#watch(join(parent, 'node_modules', mark));
    }
  }

  hasChanged(): boolean {
    return [...this.#stamps].some(([file, stamp]) => stampOf(file) !== stamp);
  }

  #watch(file: string): void {
    // An installed package changes as a whole, and a linter loads thousands of files.
    const installed = /^.*[\\/]node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(file)?.[0];
    if (installed !== undefined && this.#packages.has(installed)) return;
    if (installed !== undefined) this.#packages.add(installed);
    if (!this.#stamps.has(file)) this.#stamps.set(file, stampOf(file));
  }
}

export function stampOf(file: string): string {
  const stats = attempt(() => statSync(file, { throwIfNoEntry: false }));
  return stats ? `${stats.ino} ${stats.size} ${stats.mtimeMs}` : '';
}
