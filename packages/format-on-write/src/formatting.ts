import { resolve } from 'node:path';
import { messageOf, orAllOthers, pathMatcher, pathWithin, type Context } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { removeDeadDrafts } from './files/drafts.ts';
import { Project, type Folder } from './files/folders.ts';
import { isIgnoredBy, isIgnoredByGit } from './files/ignore-files.ts';
import { isOffLimits, isUnsafeToFormat } from './files/off-limits.ts';
import { readSource } from './files/source.ts';
import { chooseFormatter, hasWebFormatter } from './formatters/choose.ts';
import { prettier, prettierPlugins } from './formatters/web.ts';
import type { Options } from './options.ts';
import { SKIPPED, type Outcome } from './outcome.ts';
import { PrettierClient } from './prettier/client.ts';
import { locatePrettier } from './prettier/locate.ts';

/** The file's text before the agent changed it: empty for a new file, undefined if unknown. */
export type TextBefore = () => string | undefined | Promise<string | undefined>;

interface Target {
  file: string;
  /** From the project's root. */
  path: string;
  folders: Folder[];
}

type Format = (text: string) => Promise<Outcome>;

/** The formatting of one hook call. Close it afterwards. */
export class Formatting {
  readonly #project: Project;
  readonly #options: Options;
  readonly #context: Context;
  readonly #prettiers = new Map<string, PrettierClient>();

  constructor(options: Options, context: Context) {
    this.#project = new Project(realPathOf(context.projectDir));
    this.#options = options;
    this.#context = context;
  }

  /** Formats a file on disk. A symlink stands for its target. */
  async formatFile(given: string, before: TextBefore): Promise<Outcome> {
    const file = realPathOf(given);
    const path = pathWithin(this.#project.root, file);
    if (!path) return SKIPPED;
    try {
      const target = { file, path, folders: this.#project.foldersAbove(file) };
      if (await this.#isLeftAlone(target)) return SKIPPED;
      const format = await this.#formatterFor(target, before);
      const source = format && readSource(file);
      if (!source || isUnsafeToFormat(path, source.text)) return SKIPPED;
      target.folders.slice(0, 1).forEach(removeDeadDrafts);
      const outcome = await format(source.text);
      // Several formatters answer with nothing for a file that they ignore.
      if (outcome.kind === 'formatted' && outcome.text.trim()) source.replaceWith(outcome.text);
      return outcome;
    } catch (error) {
      return { kind: 'failed', message: messageOf(error) };
    }
  }

  /** A file as messages name it. */
  nameOf(file: string): string {
    return pathWithin(this.#project.root, realPathOf(file)) ?? file;
  }

  close(): void {
    for (const client of this.#prettiers.values()) client.close();
  }

  async #isLeftAlone({ file, path, folders }: Target): Promise<boolean> {
    const { stopCommands } = this.#options;
    return (
      isOffLimits(path, folders) ||
      stopCommands.some(({ cwd = '.' }) => pathWithin(resolve(this.#project.root, cwd), file)) ||
      pathMatcher(orAllOthers(this.#options.exclude), this.#project.root).matches(path) ||
      isIgnoredByGit(file, folders)
    );
  }

  async #formatterFor(target: Target, before: TextBefore): Promise<Format | undefined> {
    const { file, path, folders } = target;
    const { root } = this.#project;
    for (const custom of this.#options.formatters) {
      if (!pathMatcher(orAllOthers([custom.glob]), root).matches(path)) continue;
      const { formatWithCustom } = await import('./formatters/custom.ts');
      return (text) => formatWithCustom(custom, { file, text, root });
    }

    const choice = chooseFormatter(file, folders);
    const { ignoreFile, command } = choice?.formatter ?? prettier;
    if (ignoreFile && (await isIgnoredBy(ignoreFile, file, folders))) return undefined;
    if (!choice) return this.#fallbackFor(target, before);
    if (command) {
      const { formatWithProgram } = await import('./formatters/program.ts');
      return (text) => formatWithProgram(choice, command, { file, text, folders });
    }
    const prettierDir = locatePrettier(file, folders, this.#context);
    if (prettierDir === undefined) {
      const message = 'This project uses Prettier, but it is not in node_modules.';
      return prettier.files.test(file) ? async () => ({ kind: 'failed', message }) : undefined;
    }
    // A package may install the plugins that a config above it names.
    const home = folders.find(
      (folder) => folder === choice.folder || folder.names.has('node_modules'),
    );
    const cwd = (home ?? choice.folder).path;
    const mayHang = (): boolean =>
      folders.some((folder) => prettierPlugins.some((sign) => sign(folder)));
    return (text) => this.#prettier(prettierDir).format({ file, text, cwd }, mayHang);
  }

  async #fallbackFor({ file, folders }: Target, before: TextBefore): Promise<Format | undefined> {
    const ours = this.#options.fallback && prettier.files.test(file) && !hasWebFormatter(folders);
    const prettierDir = ours ? this.#context.extra('prettier') : undefined;
    const ifClean = prettierDir && (await before())?.replace(/^\ufeff/, '');
    if (prettierDir === undefined || ifClean === undefined) return undefined;
    return (text) =>
      this.#prettier(prettierDir).format({ file, text, cwd: this.#project.root, ifClean });
  }

  #prettier(prettierDir: string): PrettierClient {
    const id = { root: this.#project.root, prettierDir };
    const client =
      this.#prettiers.get(prettierDir) ?? new PrettierClient(id, this.#context.packDir);
    this.#prettiers.set(prettierDir, client);
    return client;
  }
}
