import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf } from '@hooks/core';
import type * as Prettier from 'prettier';
import { SKIPPED, type Outcome, type Problem } from '../outcome.ts';

export interface Job {
  file: string;
  text: string;
  /** Where the project's own command would run. Prettier looks for plugins from there. */
  cwd: string;
  /** Format only if this earlier text was clean. */
  ifClean?: string | undefined;
}

/** Prettier 2 or 3, loaded into this process. Jobs take turns, as each has its own folder. */
export class Engine {
  readonly #prettier: typeof Prettier;
  #queue: Promise<unknown> = Promise.resolve();

  constructor(prettierDir: string) {
    this.#prettier = createRequire(join(prettierDir, 'package.json'))(prettierDir);
  }

  /** `afresh` has it read the config again. */
  format(job: Job, afresh = false): Promise<Outcome> {
    const outcome = this.#queue.then(async () => {
      const home = process.cwd();
      try {
        process.chdir(job.cwd);
        if (afresh) await this.#prettier.clearConfigCache();
        return await this.#format(job);
      } finally {
        process.chdir(home);
      }
    });
    this.#queue = outcome.catch(() => {});
    return outcome.catch(failure);
  }

  async #format({ file, text, ifClean }: Job): Promise<Outcome> {
    const config = await this.#prettier.resolveConfig(file, { editorconfig: true });
    const options: Prettier.Options = {
      endOfLine: 'auto',
      ...config,
      filepath: file,
      // The agent often adds an import one edit before its use.
      organizeImportsSkipDestructiveCodeActions: true,
    };
    const formatText = async (source: string): Promise<Outcome> => {
      try {
        return { kind: 'formatted', text: await this.#prettier.format(source, options) };
      } catch (error) {
        if (messageOf(error).startsWith('No parser could be inferred')) return SKIPPED;
        return syntaxErrorOf(error) ?? failure(error);
      }
    };
    if (ifClean?.trim()) {
      const before = await formatText(ifClean);
      if (before.kind !== 'formatted' || before.text !== ifClean) return SKIPPED;
    }
    return formatText(text);
  }
}

function syntaxErrorOf(error: unknown): Problem | undefined {
  const { loc, start } = error as { loc?: { start?: Place } & Place; start?: Place };
  const line = loc?.start?.line ?? loc?.line ?? start?.line;
  if (line === undefined) return undefined;
  const [message = ''] = messageOf(error).split('\n');
  return { kind: 'syntaxError', line, message: message.replace(/ \(\d+:\d+\)$/, '') };
}

interface Place {
  line?: number;
}

export function failure(error: unknown): Problem {
  const cause = messageOf(error).split('\n').slice(0, 2).join(' ');
  return { kind: 'failed', message: `Prettier failed: ${cause}` };
}
