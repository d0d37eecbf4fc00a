import { dirname, resolve } from 'node:path';
import { messageOf, orAllOthers, pathMatcher, pathWithin, type Context } from '@hooks/core';
import { realPathOf } from '@hooks/repo';
import { isIgnoredBy, isIgnoredByGit, isOffLimits, Project, type Folder } from '@hooks/tools';
import { removeDeadDrafts } from './files/drafts.ts';
import { readSource } from './files/source.ts';
import { isUnsafeToFormat } from './files/unsafe.ts';
import { chooseFormatter, hasWebFormatter, type Choice } from './formatters/choose.ts';
import { formatWithCustom } from './formatters/custom.ts';
import { formatWithProgram } from './formatters/program.ts';
import { prettier } from './formatters/web.ts';
import type { Options } from './options.ts';
import { SKIPPED, type Outcome } from './outcome.ts';
import { isForFallback, permissionFor, type Permission } from './permission.ts';
import { formatWithPrettier, locatePrettier } from './prettier/client.ts';

/** How a file came to be as it is. */
export interface History {
  readonly isByFileTool: boolean;
  /** Its texts before the agent changed it, as far as they are known. A new file's is empty. */
  readonly earlierTexts: () => AsyncIterable<string | undefined>;
}

interface Plan {
  readonly format: (text: string) => Promise<Outcome>;
  readonly permission: Permission;
}

/** The formatting of one hook call. */
export class Formatting {
  readonly #project: Project;
  readonly #options: Options;
  readonly #context: Context;

  constructor(options: Options, context: Context) {
    this.#project = new Project(realPathOf(context.projectDir));
    this.#options = options;
    this.#context = context;
  }

  /** Formats a file on disk. A symlink stands for its target. */
  async formatFile(given: string, history: History): Promise<Outcome> {
    const file = realPathOf(given);
    const path = pathWithin(this.#project.root, file);
    if (!path) return SKIPPED;
    try {
      const folders = this.#project.foldersAbove(file);
      if (isOffLimits(path, folders) || (await this.#isExcluded(file, folders))) return SKIPPED;
      const plan = await this.#planFor(file, folders, history);
      if (!plan || plan.permission === 'never') return SKIPPED;
      const source = readSource(file);
      if (!source || isUnsafeToFormat(path, source.text)) return SKIPPED;
      if (plan.permission === 'ifClean' && !(await wasClean(history, plan))) return SKIPPED;
      folders.slice(0, 1).forEach(removeDeadDrafts);
      const outcome = await plan.format(source.text);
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

  async #isExcluded(file: string, folders: Folder[]): Promise<boolean> {
    const { stopCommands, exclude } = this.#options;
    const { root } = this.#project;
    return (
      stopCommands.some(({ cwd = '.' }) => pathWithin(resolve(root, cwd), file)) ||
      pathMatcher(orAllOthers(exclude), root).matches(file) ||
      isIgnoredByGit(file, folders)
    );
  }

  async #planFor(file: string, folders: Folder[], history: History): Promise<Plan | undefined> {
    const [{ root }, context] = [this.#project, this.#context];
    const custom = this.#options.formatters.find(({ glob }) =>
      pathMatcher(orAllOthers([glob]), root).matches(file),
    );
    if (custom) {
      return {
        permission: 'always',
        format: (text) => formatWithCustom(custom, { file, text, root }, context),
      };
    }

    const choice = await chooseFormatter(file, folders);
    const { ignores } = choice?.formatter ?? prettier;
    if (ignores && (await isIgnoredBy(ignores, file, folders))) return undefined;
    if (choice) {
      const format = this.#formatOf(choice, file, folders);
      return format && { format, permission: permissionFor(file, choice.evidence) };
    }
    const mayFallBack = this.#options.fallback && history.isByFileTool && isForFallback(file);
    const toolDir = mayFallBack ? context.extra('prettier') : undefined;
    if (toolDir === undefined || (await hasWebFormatter(file, folders))) return undefined;
    return {
      permission: 'ifClean',
      format: (text) =>
        formatWithPrettier({ root, toolDir }, { file, text, cwd: root, flags: [] }, context),
    };
  }

  #formatOf(choice: Choice, file: string, folders: Folder[]): Plan['format'] | undefined {
    const [{ root }, context] = [this.#project, this.#context];
    const { formatter, flags } = choice;
    const { command } = formatter;
    if (command)
      return (text) => formatWithProgram(choice, command, { file, text, folders }, context);
    const toolDir = locatePrettier(dirname(file), folders, context);
    if (toolDir === undefined) {
      const message = 'This project uses Prettier, but it is not in node_modules.';
      return prettier.files.test(file) ? async () => ({ kind: 'failed', message }) : undefined;
    }
    // A package may install the plugins that a config above it names.
    const home = folders.find((each) => each === choice.folder || each.names.has('node_modules'));
    const cwd = (home ?? choice.folder).path;
    return (text) => formatWithPrettier({ root, toolDir }, { file, text, cwd, flags }, context);
  }
}

/** The latest earlier text that parses decides, since a change passes through broken states. */
async function wasClean({ earlierTexts }: History, { format }: Plan): Promise<boolean> {
  for await (const earlier of earlierTexts()) {
    const text = earlier?.replace(/^\ufeff/, '');
    if (text === undefined) return false;
    if (text.trim() === '') return true;
    const outcome = await format(text);
    if (outcome.kind === 'failed') throw new Error(outcome.message);
    if (outcome.kind !== 'syntaxError')
      return outcome.kind === 'formatted' && outcome.text === text;
  }
  return false;
}
