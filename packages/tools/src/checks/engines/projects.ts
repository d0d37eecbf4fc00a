import { dirname, join, resolve } from 'node:path';
import { attempt, pathWithin, readText } from '@hooks/core';
import { findUp } from '../../folders.ts';
import { findPackage } from '../../programs.ts';
import type { WarmTool } from '../../warm/serve.ts';
import type { Finding } from '../linter.ts';
import type { WorkerTask } from '../worker.ts';

const BUILD_CONFIGS = ['tsconfig.build.json', 'tsconfig.lib.json', 'tsconfig.json'];

export type References = readonly { readonly path: string }[];

export interface Config {
  readonly options: { readonly outDir?: string; readonly declarationDir?: string };
  readonly fileNames: readonly string[];
  readonly projectReferences?: References | undefined;
}

/** One TypeScript, for one task. It reads a referenced project's source, so nothing need be built. */
export interface Compiler {
  /** It throws for a config that is broken. */
  parse(config: string): Config | Promise<Config>;
  check(config: string, references: References): Finding[] | Promise<Finding[]>;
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
      if (isAffected && fileNames.length > 0) {
        const references = [...projectReferences, ...(await linkedProjects(config, compiler))];
        findings = findings.concat(await compiler.check(config, references));
      }
      affected.set(config, isAffected);
      return isAffected;
    }
    await visit(join(task.cwd, 'tsconfig.json')).finally(() => compiler.close?.());
    return findings;
  }
  return { configs: /^tsconfig/, run };
}

/** The projects that build the workspace packages which this one depends on. Their output may be stale. */
async function linkedProjects(config: string, compiler: Compiler): Promise<References> {
  const manifest = findUp(dirname(config), 'package.json');
  const { dependencies, devDependencies, peerDependencies } =
    (manifest && attempt(() => JSON.parse(readText(manifest)))) ?? {};
  const linked = Object.keys({ ...dependencies, ...devDependencies, ...peerDependencies })
    .flatMap((name) => findPackage(name, dirname(config)) ?? [])
    .filter((dir) => !dir.includes('node_modules') && pathWithin(dir, config) === undefined);
  const builds = async (path: string): Promise<boolean> => {
    const { outDir, declarationDir } = (await compiler.parse(path)).options;
    return (outDir ?? declarationDir) !== undefined;
  };
  const references = [];
  for (const dir of linked) {
    for (const path of BUILD_CONFIGS.map((name) => join(dir, name))) {
      if (!(await builds(path).catch(() => false))) continue;
      references.push({ path });
      break;
    }
  }
  return references;
}

export function assertSound(
  config: string,
  errors: readonly { code: number; text: string }[],
): void {
  // A project with no files is no fault.
  const fault = errors.find(({ code }) => code !== 18002 && code !== 18003);
  if (fault) throw new Error(`${config}: ${fault.text}`);
}
