import { dirname, join, relative } from 'node:path';
import { ancestorsOf } from '@hooks/core';
import { findCheckout, realPathOf } from '../git/checkout.ts';
import { folderAt, type Folder } from './folder.ts';
import { nodeTests } from './node.ts';
import { pythonTests } from './python.ts';

export interface TestCommand {
  readonly command: string;
  /** Where it runs. */
  readonly dir: string;
}

/** Each gives its language's test command, if a folder is such a project. */
const LANGUAGES: readonly ((folder: Folder) => string | undefined)[] = [
  nodeTests,
  pythonTests,
  ({ has }) => (has('go.mod') ? 'go test ./...' : undefined),
  ({ has, text }) => {
    if (!has('Cargo.toml')) return undefined;
    return /^\[workspace\]/m.test(text('Cargo.toml')) ? 'cargo test --workspace' : 'cargo test';
  },
  (folder) => {
    if (folder.has('pom.xml')) return `${wrapperIn(folder, 'mvnw') ?? 'mvn'} --batch-mode test`;
    const isGradle = folder
      .names()
      .some((name) => /^(?:build|settings)\.gradle(?:\.kts)?$/.test(name));
    return isGradle ? `${wrapperIn(folder, 'gradlew') ?? 'gradle'} test` : undefined;
  },
  ({ names }) =>
    names().some((name) => /\.(?:slnx?|[cf]sproj|vbproj)$/.test(name)) ? 'dotnet test' : undefined,
];

/**
 * The test commands of the project's folder or the nearest above it in the checkout. Where there
 * are none, as in a repository of `backend` and `frontend`, those nearest to each changed file.
 */
export function findTestCommands(
  root: string,
  projectDir: string,
  changed: readonly string[] = [],
): TestCommand[] {
  const found = new Map<string, TestCommand[]>();
  const nearest = (start: string): TestCommand[] => {
    for (const dir of ancestorsOf(start).filter(({ length }) => length >= root.length)) {
      const commands = found.get(dir) ?? commandsIn(folderAt(dir));
      found.set(dir, commands);
      if (commands.length > 0) return commands;
    }
    return [];
  };
  const own = nearest(projectDirIn(root, projectDir));
  // A folder of tests looks like a project, but they run from the folder above it.
  const startOf = (file: string): string => dirname(file.replace(/(?<=[\\/]tests?)[\\/].*/, ''));
  const inside = changed.map((path) => join(root, startOf(`./${path}`)));
  return own.length > 0 ? own : [...new Set(inside.flatMap(nearest))];
}

/** The project's folder in the checkout at `root`, which may be another worktree. */
export function projectDirIn(root: string, projectDir: string): string {
  const real = realPathOf(projectDir);
  return join(root, relative(findCheckout(real)?.root ?? real, real));
}

function commandsIn(folder: Folder): TestCommand[] {
  const commands = LANGUAGES.flatMap((commandFor) => commandFor(folder) ?? []);
  const all = commands.length > 0 ? commands : makeTests(folder);
  return all.map((command) => ({ command, dir: folder.path }));
}

function makeTests({ text }: Folder): string[] {
  const makefile = text('GNUmakefile') || text('makefile') || text('Makefile');
  const declares = (target: string): boolean =>
    new RegExp(`^(?:[\\w-]+ +)*${target}(?: +[\\w-]+)* *:(?!:?=)`, 'm').test(makefile);
  const target = ['test', 'tests', 'check'].find(declares);
  return target ? [`make ${target}`] : [];
}

function wrapperIn({ has }: Folder, name: string): string | undefined {
  if (!has(name)) return undefined;
  return process.platform === 'win32' ? `.\\${name}` : `./${name}`;
}
