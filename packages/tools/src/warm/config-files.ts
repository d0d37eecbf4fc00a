import { readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ancestorsOf, attempt } from '@hooks/core';
import { stampOf } from './loaded-code.ts';

/** A tool caches configs, and their absence. Looking here is quicker than having it search again. */
export class ConfigFiles {
  readonly #stamps = new Map<string, string>();

  /** Whether a folder above the file has other configs than when it was last asked about. */
  haveChangedFor(file: string, configs: RegExp): boolean {
    let changed = false;
    for (const dir of ancestorsOf(dirname(file))) {
      const names = (attempt(() => readdirSync(dir)) ?? []).filter((name) => configs.test(name));
      const stamp = names.map((name) => `${name} ${stampOf(join(dir, name))}`).join();
      changed ||= stamp !== (this.#stamps.get(dir) ?? stamp);
      this.#stamps.set(dir, stamp);
    }
    return changed;
  }
}
