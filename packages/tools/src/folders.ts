import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { ancestorsOf, attempt, isCheckoutRoot, readText } from '@hooks/core';

/** A folder as it was when first looked at. One hook call reads each folder and file once. */
export class Folder {
  readonly path: string;
  readonly names: ReadonlySet<string>;
  readonly #texts = new Map<string, string>();

  constructor(path: string) {
    this.path = path;
    this.names = new Set(attempt(() => readdirSync(path)));
  }

  /** Empty for a file that is missing or unreadable. */
  read(name: string): string {
    if (!this.names.has(name)) return '';
    const text = this.#texts.get(name) ?? attempt(() => readText(join(this.path, name))) ?? '';
    this.#texts.set(name, text);
    return text;
  }
}

export class Project {
  /** Files outside it are left alone. */
  readonly root: string;
  readonly #folders = new Map<string, Folder>();
  /** The client may have been started below the repository's root, where the config is. */
  readonly #top: string;

  constructor(root: string) {
    this.root = root;
    this.#top = ancestorsOf(root).find(isCheckoutRoot) ?? root;
  }

  /** From the file's folder up to the root of its repository, or else of the project. */
  foldersAbove(file: string): Folder[] {
    const folders: Folder[] = [];
    for (const dir of ancestorsOf(dirname(file))) {
      const folder = this.#folders.get(dir) ?? new Folder(dir);
      this.#folders.set(dir, folder);
      folders.push(folder);
      if (dir === this.#top || isCheckoutRoot(dir)) break;
    }
    return folders;
  }
}

/** The first of `paths` that exists in `dir`, or else in the nearest folder above it. */
export function findUp(dir: string, ...paths: string[]): string | undefined {
  return ancestorsOf(dir)
    .flatMap((parent) => paths.map((path) => join(parent, path)))
    .find((path) => existsSync(path));
}

const MAX_SUBFOLDERS = 100;

/** Made-up files at a project's root and in the folders right below it, to ask which tools would get them. */
export function sampleFiles(root: string, extensions: readonly string[]): string[] {
  const names = [...new Folder(root).names].filter((name) => !/^\.|^node_modules$/.test(name));
  return ['.', ...names.slice(0, MAX_SUBFOLDERS)].flatMap((name) =>
    extensions.map((extension) => join(root, name, `a.${extension}`)),
  );
}
