import {
  constants,
  copyFileSync,
  linkSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  statSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
  type Stats,
} from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { attempt, escapeRegExp, pathWithin, removeTree } from '@hooks/core';
import { isCompiledProgram } from '../compiled.ts';
import { realPathOf } from '../git/checkout.ts';

/** The files in which pip, uv, Poetry and setuptools record an editable install. */
const EDITABLE = /\.(?:pth|egg-link)$|__editable_[^\\/]*\.py$/;
/** Package managers write the project's path into the scripts that start a tool, too. */
const LAUNCHER = /[\\/](?:\.?bin|Scripts)[\\/][^\\/]+$/;
const IN_NAME = String.raw`[\p{L}\p{N}_.-]`;
const LARGE_BYTES = 2 ** 20;

type Skip = (path: string) => boolean;

/** Copies from the live tree to the private one, so that nothing in the copy leads back. */
export class Mirror {
  /** The private tree's folders and files that editable installs name. */
  readonly editable = new Set<string>();
  readonly #live: string;
  readonly #root: string;
  readonly #signal: AbortSignal | undefined;

  constructor(live: string, root: string, signal?: AbortSignal) {
    [this.#live, this.#root, this.#signal] = [live, root, signal];
  }

  /** Brings the copy of a path up to date, and writes only what differs in size or time. */
  async copy(path: string, skip: Skip = () => false): Promise<void> {
    const source = join(this.#live, path);
    // Worktrees often link their dependencies to those of the main checkout.
    const leadsOut = pathWithin(this.#live, realPathOf(source)) === undefined;
    const stats = attempt(() => (leadsOut ? statSync : lstatSync)(source));
    mkdirSync(dirname(join(this.#root, path)), { recursive: true });
    await this.#update(source, join(this.#root, path), stats, skip);
  }

  /** A text with the private tree's path in place of the live one's. */
  relocate(text: string): string {
    // A short path, such as a container's /app, is also the end of many others.
    const live = new RegExp(`(?<!${IN_NAME}|[})])${escapeRegExp(this.#live)}(?!${IN_NAME})`, 'gu');
    return text.replace(live, () => this.#root);
  }

  async #update(source: string, copy: string, stats: Stats | undefined, skip: Skip): Promise<void> {
    const old = lstatSync(copy, { throwIfNoEntry: false });
    if (stats?.isDirectory()) {
      // The resident worker has other calls to answer.
      await new Promise(setImmediate);
      this.#signal?.throwIfAborted();
      if (!old?.isDirectory()) removeTree(copy);
      mkdirSync(copy, { recursive: true });
      const names = attempt(() => readdirSync(source)) ?? [];
      for (const name of new Set([...names, ...readdirSync(copy)])) {
        const inner = join(source, name);
        const found = skip(inner) ? undefined : lstatSync(inner, { throwIfNoEntry: false });
        await this.#update(inner, join(copy, name), found, skip);
      }
    } else if (stats?.isSymbolicLink()) {
      const target = this.relocate(resolve(dirname(source), readlinkSync(source)));
      if (old?.isSymbolicLink() && readlinkSync(copy) === target) return;
      removeTree(copy);
      // Windows lets anyone make a junction to a folder, but few a link to a file.
      const type = attempt(() => statSync(source))?.isFile() ? 'file' : 'junction';
      attempt(() => symlinkSync(target, copy, type));
    } else if (!stats || !old || !isSameFile(stats, old)) {
      if (old) removeTree(copy);
      if (stats?.isFile()) this.#copyFile(source, copy, stats);
    }
  }

  #copyFile(source: string, copy: string, { size, mode, atime, mtimeMs }: Stats): void {
    const isLarge = size > LARGE_BYTES;
    // These are most of the bytes, and installers and linkers replace them instead of writing in place.
    if (isLarge && isCompiledProgram(source)) {
      attempt(() => linkSync(source, copy));
      if (lstatSync(copy, { throwIfNoEntry: false })) return;
    }
    const mayNameLive = !isLarge && (EDITABLE.test(source) || LAUNCHER.test(source));
    const text = mayNameLive ? readFileSync(source, 'utf8') : '';
    if (text.includes(this.#live) && !text.includes('\0')) {
      const relocated = this.relocate(text);
      const named = relocated.match(new RegExp(`${escapeRegExp(this.#root)}[^'"\\r\\n]*`, 'g'));
      if (EDITABLE.test(source)) for (const path of named ?? []) this.editable.add(path);
      return writeFileSync(copy, relocated, { mode });
    }
    try {
      copyFileSync(source, copy, constants.COPYFILE_FICLONE);
      utimesSync(copy, atime, mtimeMs / 1000);
    } catch (error) {
      // It has just gone, or the user could not read it either.
      if (!['ENOENT', 'EACCES'].includes((error as NodeJS.ErrnoException).code ?? '')) throw error;
    }
  }
}

function isSameFile(a: Stats, b: Stats): boolean {
  return a.mode === b.mode && a.size === b.size && Math.abs(a.mtimeMs - b.mtimeMs) < 1;
}
