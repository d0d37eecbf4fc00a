import { existsSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { pathWithin, readJson } from '@hooks/core';
import { findUp } from '../../folder.ts';
import { findPackage } from '../../programs.ts';
import type { WarmTool } from '../../warm/serve.ts';
import type { Finding } from '../linter.ts';
import type { WorkerTask } from '../worker.ts';

const BUILD_CONFIGS = ['tsconfig.build.json', 'tsconfig.lib.json', 'tsconfig.json'];
const BUILT_FILE = /(?<=")[^"]+(?=\.(?:d\.[cm]?ts|[cm]?js)")/g;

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
        // References can be given only in a config. These exist in memory alone.
        const linked = linkedProjects(config, referred);
        const references = [...referred, ...Object.keys(linked)].map((path) => ({ path }));
        const own = config.replace(/\.json$/, '.checked.json');
        const text = JSON.stringify({ extends: config, references });
        findings.push(await compiler.check(own, { ...earlier, ...linked, [own]: text }));
      }
      affected.set(config, isAffected);
      return isAffected;
    }
    await visit(join(cwd, 'tsconfig.json')).finally(() => compiler.close?.());
    return findings.flat();
  }
  return { configs: /^tsconfig/, run };
}

/** Configs that lead to the source of the workspace packages that a project depends on, whose built types may be stale. */
function linkedProjects(config: string, referred: readonly string[]): Overlay {
  const own = manifestOf(findUp(dirname(config), 'package.json') ?? '');
  const names = Object.keys({
    ...own['dependencies'],
    ...own['devDependencies'],
    ...own['peerDependencies'],
  });
  const entries = names
    .flatMap((name) => findPackage(name, dirname(config)) ?? [])
    .filter((dir) => !dir.includes('node_modules'))
    .filter((dir) => ![config, ...referred].some((path) => pathWithin(dir, path)))
    .flatMap((dir) => {
      const { types, typings, exports, main } = manifestOf(join(dir, 'package.json'));
      const built = JSON.stringify([types, typings, exports, main]).match(BUILT_FILE) ?? [];
      const base = BUILD_CONFIGS.map((name) => join(dir, name)).find((path) => existsSync(path));
      const layout = built.map((path) => layoutOf(dir, path)).find(Boolean);
      if (built.length === 0 || !(base ?? layout)) return [];
      return [[join(dir, 'tsconfig.linked.json'), JSON.stringify({ extends: base, ...layout })]];
    });
  return Object.fromEntries(entries) as Overlay;
}

/** A bundler's layout is in no tsconfig. It shows where `dist/index` has a `src/index.ts`. */
function layoutOf(dir: string, built: string): object | undefined {
  const parts = built.split('/').filter((part) => part !== '.');
  const isSource = (path: string): boolean => existsSync(`${path}.ts`) || existsSync(`${path}.tsx`);
  const at = parts.findIndex((_, from) => isSource(join(dir, 'src', ...parts.slice(from))));
  const outDir = parts.slice(0, at).join('/');
  const compilerOptions = { outDir, declarationDir: outDir, rootDir: 'src', noEmit: false };
  return at > 0 ? { compilerOptions, include: ['src'] } : undefined;
}

function manifestOf(file: string): Record<string, object | undefined> {
  return { ...(readJson(file) as object) };
}
