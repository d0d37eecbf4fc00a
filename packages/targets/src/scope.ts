import { posix } from 'node:path';
import { ancestorsOf } from '@hooks/core';
import {
  LIMITS,
  resolvePath,
  UNKNOWN,
  type FileSystem,
  type Invocation,
  type Word,
} from '@hooks/shell';
import { parse } from 'dotenv';
import { VALUE_LIMIT, type Found } from './config/value.ts';
import type { Layer } from './wrappers/layer.ts';
import { soundsLikeProduction } from './words.ts';
import { expandReferences } from './references.ts';

/** Bytes. SQL files may be as large as the command reader allows. */
const CONFIG_LIMIT = 1_000_000;

/** Node's dotenv would cut an unquoted address here, but other languages' loaders read on. */
const HASH_IN_PASSWORD = /#(?<=:\/\/\S{1,200})(?=\S{0,200}@)/g;

type Place = Pick<Invocation, 'cwd' | 'env' | 'fs' | 'via' | 'elsewhere'>;

/** The variables and files that one run of a tool sees. */
export class Scope {
  /** Files that exist but could not be read, each with the cause. */
  readonly unreadable: string[];
  /** Variables that come from .env files. */
  readonly loaded = new Map<string, Found>();
  /** Relative paths start here. Undefined where the files are not on this machine. */
  dir: string | undefined;
  readonly #place: Place;
  readonly #layers: readonly Layer[];
  readonly #fs: FileSystem;
  readonly #localFs: FileSystem;
  readonly #projectDir: string;

  constructor(place: Place, layers: readonly Layer[], projectDir: string) {
    const project = layers.findLast((layer) => layer.project)?.project;
    const isAway = layers.some((layer) => layer.remote && !layer.injects);
    this.dir = isAway ? undefined : (project ?? place.cwd.value);
    this.unreadable = layers.flatMap((layer) => layer.unreadable ?? []);
    this.#place = place;
    this.#layers = layers;
    this.#projectDir = projectDir;
    const lastHere = place.via.findLast(({ invocation }) => !invocation.elsewhere)?.invocation;
    this.#localFs = (place.elsewhere && lastHere ? lastHere : place).fs;
    this.#fs = project ? this.#localFs : place.fs;
  }

  /** The first of these variables that is set. */
  variable(...names: string[]): Found | undefined {
    for (const name of names) {
      const found = this.loaded.get(name) ?? this.#fromProcess(name);
      if (found) return found;
    }
    return undefined;
  }

  /** A word of the command, traced to the variable that it was expanded from. */
  argument(word: Word | undefined, label = 'the command'): Found | undefined {
    if (word === undefined) return undefined;
    return { text: word.text, from: gapIn(word) ?? this.#traced(word) ?? label };
  }

  /** Loads .env files, of which the first wins. A variable that is set stays, unless overridden. */
  load(files: readonly string[], { override = false, only = /^/ } = {}): void {
    if (this.#layers.some((layer) => layer.injects) && !override) return;
    const pending = new Map<string, Found>();
    for (const file of files) {
      for (const [name, text] of Object.entries(
        parse((this.read(file) ?? '').replace(HASH_IN_PASSWORD, '%23')),
      )) {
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
    return path === undefined ? undefined : this.#readFrom(this.#fs, path, limit);
  }

  /** Records why a file that the shell would pass on, from this machine, could not be read. */
  check(path: string | undefined): void {
    if (path !== undefined) this.#readFrom(this.#localFs, path, LIMITS.size);
  }

  giveUp(file: string, cause: string): void {
    this.unreadable.push(`${this.nameOf(file)} ${cause}`);
  }

  /** The absolute path of the first of these that exists. */
  find(...files: (string | undefined)[]): string | undefined {
    return files.map((file) => this.pathOf(file)).find((path) => path && this.#fs.stat(path));
  }

  /** The same, in the nearest folder upwards that has one. */
  findUp(...files: string[]): string | undefined {
    for (const dir of this.dir === undefined ? [] : ancestorsOf(this.dir)) {
      const found = this.find(...files.map((file) => resolvePath(dir, file)));
      if (found) return found;
    }
    return undefined;
  }

  /** The absolute paths of what a folder holds. */
  list(folder: string): string[] {
    const path = this.pathOf(folder);
    const entries = path === undefined ? [] : (this.#fs.list(path) ?? []);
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
    const path = this.pathOf(file) ?? file;
    const relative = posix.relative(this.#projectDir, path);
    return relative.startsWith('..') ? path : relative;
  }

  #readFrom(fs: FileSystem, path: string, limit: number): string | undefined {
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

  #fromProcess(name: string): Found | undefined {
    const variable = this.#place.env.get(name);
    if (variable === undefined) return undefined;
    const file = this.#fileOf(name);
    const where = variable.origin === 'inherited' ? 'the environment' : 'the command';
    const traced = variable.origin === 'inherited' || file ? undefined : this.#traced(variable);
    return {
      text: variable.text,
      from: traced ?? `${name} in ${gapIn(variable) ?? file ?? where}`,
    };
  }

  /** Where a value was copied from. Only an address is distinctive enough to be traced by its value. */
  #traced({ text }: Word): string | undefined {
    if (!/:\/\/|\w\.\w/.test(text)) return undefined;
    const { env } = this.#place;
    for (const name of text.includes('://') ? env.names() : []) {
      const variable = env.get(name);
      if (variable?.text !== text) continue;
      const origin = variable.origin === 'inherited' ? 'the environment' : this.#fileOf(name);
      if (origin) return `${name} in ${origin}`;
    }
    return this.#layers[0]?.sourced?.get(text);
  }

  #fileOf(name: string): string | undefined {
    return this.#layers.findLast(({ origins }) => origins?.has(name))?.origins?.get(name);
  }
}

/** What a word lacks may still tell its purpose: `$PROD_URL`, or `$(heroku config:get … -a shop-prod)`. */
function gapIn({ unset, source }: Word): string | undefined {
  if (unset) return `$${unset}`;
  // The command itself is not repeated, since it may hold a token.
  return source && soundsLikeProduction(source)
    ? 'the output of a command that names production'
    : undefined;
}
