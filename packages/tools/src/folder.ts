import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { ancestorsOf, attempt, readText } from '@hooks/core';

/** A folder as it was when first looked at. What follows from it is worked out once, however many files it has. */
export class Folder {
  readonly path: string;
  readonly names: ReadonlySet<string>;
  readonly #facts = new Map<unknown, unknown>();

  constructor(path: string) {
    this.path = path;
    this.names = new Set(attempt(() => readdirSync(path)));
  }

  once<Fact>(key: unknown, compute: () => Fact): Fact {
    if (!this.#facts.has(key)) this.#facts.set(key, compute());
    return this.#facts.get(key) as Fact;
  }

  /** Empty for a file that is missing or unreadable. */
  read(name: string): string {
    if (!this.names.has(name)) return '';
    return this.once(name, () => attempt(() => readText(join(this.path, name))) ?? '');
  }

  namesLike(pattern: RegExp): string[] {
    return this.once(pattern, () => [...this.names].filter((name) => pattern.test(name)));
  }
}

/** A path that exists in `dir`, or else in the nearest folder above it. */
export function findUp(dir: string, path: string): string | undefined {
  return ancestorsOf(dir)
    .map((parent) => join(parent, path))
    .find((found) => existsSync(found));
}
