import { dirname, join, resolve } from 'node:path';
import { pathWithin } from '@hooks/core';
import type { WarmTool } from '../../warm/serve.ts';
import type { Finding } from '../linter.ts';
import type { WorkerTask } from '../worker.ts';
import { builtPackagesFor } from './workspace.ts';

interface Config {
  readonly fileNames: readonly string[];
  readonly projectReferences?: readonly { readonly path: string }[] | undefined;
  readonly errors: readonly { code: number; text: string }[];
}

/** Texts in place of those on disk. Null where there is to be no file. */
export type Overlay = Record<string, string | null>;

/** One TypeScript, for one task. It reads a referenced project's source, so nothing need be built. */
export interface Compiler {
  parse(config: string): Config | Promise<Config>;
  check(config: string, overlay: Overlay): Finding[] | Promise<Finding[]>;
  close?(): Promise<void>;
}

/** Checks the projects that hold a changed file, and those that refer to one of them. */
export function typeChecker(open: (cwd: string) => Compiler): WarmTool<WorkerTask> {
  async function run({ cwd, files, earlier }: WorkerTask): Promise<Finding[]> {
    const compiler = open(cwd);
    const affected = new Map<string, boolean>();
    const findings: Finding[][] = [];
    async function visit(config: string): Promise<boolean> {
      if (affected.has(config)) return affected.get(config) === true;
      affected.set(config, false);
      const { fileNames, projectReferences = [], errors } = await compiler.parse(config);
      // A project with no files is no fault.
      const fault = errors.find(({ code }) => code !== 18002 && code !== 18003);
      if (fault) throw new Error(`${config}: ${fault.text}`);
      const referred = projectReferences.map(({ path }) =>
        resolve(path, path.endsWith('.json') ? '' : 'tsconfig.json'),
      );
      let isAffected = files.some((file) => pathWithin(dirname(config), file));
      for (const other of referred) isAffected = (await visit(other)) || isAffected;
      if (isAffected && fileNames.length > 0) {
        const linked = builtPackagesFor([config, ...files]).filter(
          ({ dir }) => !pathWithin(dir, config) && !referred.some((path) => pathWithin(dir, path)),
        );
        // A package whose files this project lists is checked as a part of it.
        const apart = linked.filter(({ dir }) => !fileNames.some((file) => pathWithin(dir, file)));
        const paths = [...new Set([...referred, ...apart.flatMap((it) => it.config ?? [])])];
        // References can be given only in a config. This one exists in memory alone.
        const own = config.replace(/\.json$/, '.checked.json');
        const text = JSON.stringify({
          extends: config,
          references: paths.map((path) => ({ path })),
        });
        const standIns = Object.fromEntries(linked.flatMap(({ entries }) => entries));
        findings.push(await compiler.check(own, { ...earlier, ...standIns, [own]: text }));
      }
      affected.set(config, isAffected);
      return isAffected;
    }
    await visit(join(cwd, 'tsconfig.json')).finally(() => compiler.close?.());
    return findings.flat();
  }
  return { configs: /^tsconfig/, run };
}
