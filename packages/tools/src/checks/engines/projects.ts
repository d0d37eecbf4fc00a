import { dirname, join, resolve } from 'node:path';
import { pathWithin } from '@hooks/core';
import type { WarmTool } from '../../warm/serve.ts';
import type { Finding } from '../linter.ts';
import type { WorkerTask } from '../worker.ts';

export interface Config {
  readonly fileNames: readonly string[];
  readonly projectReferences?: readonly { readonly path: string }[] | undefined;
}

/** One TypeScript, for one task. It reads a referenced project's source, so nothing need be built. */
export interface Compiler {
  /** It throws for a config that is broken. */
  parse(config: string): Config | Promise<Config>;
  check(config: string): Finding[] | Promise<Finding[]>;
  close?(): Promise<void>;
}

/** Checks the projects that hold a changed file, and those that refer to one of them. */
export function typeChecker(open: (task: WorkerTask) => Compiler): WarmTool<WorkerTask> {
  async function run(task: WorkerTask): Promise<Finding[]> {
    const compiler = open(task);
    const affected = new Map<string, boolean>();
    let findings: Finding[] = [];
    async function visit(config: string): Promise<boolean> {
      if (affected.has(config)) return affected.get(config) === true;
      affected.set(config, false);
      const { fileNames, projectReferences = [] } = await compiler.parse(config);
      let isAffected = task.files.some((file) => pathWithin(dirname(config), file));
      for (const { path } of projectReferences) {
        if (await visit(resolve(path, path.endsWith('.json') ? '' : 'tsconfig.json')))
          isAffected = true;
      }
      if (isAffected && fileNames.length > 0)
        findings = findings.concat(await compiler.check(config));
      affected.set(config, isAffected);
      return isAffected;
    }
    await visit(join(task.cwd, 'tsconfig.json')).finally(() => compiler.close?.());
    return findings;
  }
  return { configs: /^tsconfig/, run };
}

export function assertSound(
  config: string,
  errors: readonly { code: number; text: string }[],
): void {
  // A project with no files is no fault.
  const fault = errors.find(({ code }) => code !== 18002 && code !== 18003);
  if (fault) throw new Error(`${config}: ${fault.text}`);
}
