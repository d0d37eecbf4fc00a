import { parse } from 'dotenv';
import { resolvePath, upFrom } from '../path.ts';
import type { Environment, FileSystem, Invocation } from '../types.ts';
import { UNKNOWN } from '../word.ts';
import { expandReferences } from './references.ts';

/** A piece of text from a command or a config, in which `UNKNOWN` marks what cannot be known. */
export interface Found {
  readonly text: string;
  /** Where it was set, such as `DATABASE_URL in .env`. */
  readonly from: string;
}

/** Characters in one value, or items in one list: values that are built from each other can multiply. */
export const VALUE_LIMIT = 100_000;

/** Bytes. */
const CONFIG_LIMIT = 1_000_000;

/** Node's dotenv would cut an unquoted address here, but other languages' loaders read on. */
const HASH_IN_PASSWORD = /#(?<=:\/\/\S{1,200})(?=\S{0,200}@)/g;

/** The variables and config files that one run of a tool sees. */
export class ConfigFiles {
  /** Files that exist but could not be read, each with the cause. */
  readonly unreadable: string[] = [];
  /** Variables that come from .env files. */
  readonly loaded = new Map<string, Found>();
  /** Relative paths start here. Undefined where the files are not on this machine. */
  dir: string | undefined;
  protected fs: FileSystem;
  protected readonly env: Environment;

  constructor({ cwd, env, fs }: Pick<Invocation, 'cwd' | 'env' | 'fs'>) {
    this.dir = cwd.value;
    this.env = env;
    this.fs = fs;
  }

  /** The first of these variables that is set. */
  variable(...names: string[]): Found | undefined {
    for (const name of names) {
      const found = this.loaded.get(name) ?? this.fromProcess(name);
      if (found) return found;
    }
    return undefined;
  }

  /** Loads .env files, of which the first wins. A variable that is set stays, unless overridden. */
  load(files: readonly string[], { override = false, only = /^/ } = {}): void {
    const pending = new Map<string, Found>();
    for (const file of files) {
      const settings = parse((this.read(file) ?? '').replace(HASH_IN_PASSWORD, '%23'));
      for (const [name, text] of Object.entries(settings)) {
        if (pending.has(name) || !only.test(name) || (!override && this.variable(name))) continue;
        pending.set(name, { text, from: `${name} in ${this.nameOf(file)}` });
      }
    }
    const settle = (name: string): string | undefined => {
      const raw = pending.get(name);
      if (raw) {
        pending.delete(name);
        const text = expandReferences(raw.text, settle);
        this.loaded.set(name, { ...raw, text: text.length > VALUE_LIMIT ? UNKNOWN : text });
      }
      return this.variable(name)?.text;
    };
    for (const name of pending.keys()) settle(name);
  }

  /** Undefined where the file is missing, or cannot be read, which is recorded. */
  read(file: string | undefined, limit = CONFIG_LIMIT): string | undefined {
    const path = this.pathOf(file);
    return path === undefined ? undefined : this.readFrom(this.fs, path, limit);
  }

  giveUp(file: string, cause: string): void {
    this.unreadable.push(`${this.nameOf(file)} ${cause}`);
  }

  /** The absolute path of the first of these that exists. */
  find(...files: (string | undefined)[]): string | undefined {
    return files.map((file) => this.pathOf(file)).find((path) => path && this.fs.stat(path));
  }

  /** The same, in the nearest folder upwards that has one. */
  findUp(...files: string[]): string | undefined {
    return this.find(...upFrom(this.dir).flatMap((dir) => files.map((it) => resolvePath(dir, it))));
  }

  /** The absolute paths of what a folder holds. */
  list(folder: string): string[] {
    const path = this.pathOf(folder);
    const entries = path === undefined ? [] : (this.fs.list(path) ?? []);
    return entries.map(({ name }) => `${path}/${name}`).sort();
  }

  enter(folder: string | undefined): void {
    if (folder !== undefined) this.dir = this.pathOf(folder);
  }

  /** Moves to the folder of the nearest such file, as tools that look for their project do. */
  enterProject(...markers: string[]): void {
    const marker = markers.find((each) => this.findUp(each));
    const path = marker && this.findUp(marker);
    if (marker && path) this.dir = path.slice(0, -marker.length - 1) || '/';
  }

  pathOf(file: string | undefined): string | undefined {
    if (this.dir === undefined || !file || file.includes(UNKNOWN)) return undefined;
    return resolvePath(this.dir, file);
  }

  /** A path as messages show it. */
  nameOf(file: string): string {
    return this.pathOf(file) ?? file;
  }

  protected fromProcess(name: string): Found | undefined {
    const text = this.env.get(name)?.text;
    return text === undefined ? undefined : { text, from: name };
  }

  protected readFrom(fs: FileSystem, path: string, limit: number): string | undefined {
    const info = fs.stat(path);
    // A folder named .env is a Python virtual environment.
    const isVirtualEnv = info?.kind === 'directory' && path.endsWith('/.env');
    if (!info || isVirtualEnv || path.startsWith('/dev/')) return undefined;
    const text = info.size > limit ? undefined : fs.read(path);
    // NUL bytes mean UTF-16 or binary data, in which no name or keyword would be seen.
    if (text !== undefined && !text.includes('\0')) return text.replace(/\r\n?/g, '\n');
    if (info.size > limit) this.giveUp(path, `is past the limit of ${limit / 1e6} MB`);
    else if (!info.fresh) this.giveUp(path, 'cannot be read as UTF-8 text');
    return undefined;
  }
}
