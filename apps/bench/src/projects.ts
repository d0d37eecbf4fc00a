import { execFileSync } from 'node:child_process';
import {
  chmodSync,
  mkdirSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { createSandbox, type Files, type Sandbox } from '@hooks/kit';
import { onDone } from './clean-up.ts';

export const CLI = fileURLToPath(new URL('../../install/dist/cli.cjs', import.meta.url));
export const ALL_PACKS = readdirSync(join(CLI, '../packs'));
export const GUARDS = ALL_PACKS.filter((pack) => pack.startsWith('guard-'));
/** stop-until-done asks a model at each Stop, and that wait is not ours. */
export const PACKS_AT_STOP = ALL_PACKS.filter((pack) => pack !== 'stop-until-done');

/** A tree this large is made once, and lent to one scenario after another. */
const SHARED_FROM = 10_000;
const sharedTrees = new Map<number, Sandbox>();

/** Small files, a hundred to a folder. */
export function manyFiles(dir: string, count: number): Files {
  const entries = Array.from({ length: count }, (_, index) => [
    `${dir}/part-${Math.floor(index / 100)}/file-${index}.ts`,
    `export const value = ${index};\n`,
  ]);
  return Object.fromEntries(entries) as Files;
}

/** A repository on a branch `feature`, with `count` files under `src`, and these packs. All is committed. */
export function repositoryOf(count: number, packs: readonly string[], files: Files = {}): Sandbox {
  const box = count < SHARED_FROM ? treeOf(count) : borrowedTree(count);
  box.write(files);
  if (packs.length > 0)
    execFileSync(process.execPath, [CLI, ...packs], { cwd: box.project, env: box.env });
  box.git('add', '-A');
  box.git('commit', '-q', '--allow-empty', '-m', 'Add hooks');
  box.git('switch', '-qC', 'feature');
  return box;
}

function treeOf(count: number): Sandbox {
  const box = createSandbox({ files: manyFiles('src', count) });
  box.git('init', '-q', '--template=');
  // One pack file, in place of a file for each object.
  box.git('-c', 'core.bigFileThreshold=1', 'add', '-A');
  box.git('commit', '-q', '--allow-empty', '-m', 'Start');
  box.git('tag', 'start');
  return box;
}

/** It has a home of its own, so nothing that the packs stored carries over. */
function borrowedTree(count: number): Sandbox {
  const [owner, box] = [sharedTrees.get(count) ?? treeOf(count), createSandbox()];
  sharedTrees.set(count, owner);
  renameSync(owner.project, box.project);
  onDone(() => {
    renameSync(box.project, owner.project);
    rmSync(owner.path('.git/hooks'), { recursive: true, force: true });
    owner.git('switch', '-qf', '-C', 'main', 'start');
    owner.git('clean', '-qfdx');
  });
  return box;
}

export function optionsFile(options: object): Files {
  return { '.claude/hook-packs.json': JSON.stringify(options) };
}

/** The folder of one of the benchmark's own dependencies. */
export function installed(name: string): string {
  return realpathSync(fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url)));
}

/** Gives the project our copies of some packages, as `{ name: ourName }`. */
export function withPackages(box: Sandbox, packages: Record<string, string>): Sandbox {
  box.write({ '.git/info/exclude': 'node_modules\n' });
  mkdirSync(box.path('node_modules/.bin'), { recursive: true });
  for (const [name, ours] of Object.entries(packages)) {
    symlinkSync(installed(ours), box.path(`node_modules/${name}`));
    const { bin } = JSON.parse(box.read(`node_modules/${name}/package.json`));
    const programs = Object.entries<string>(typeof bin === 'string' ? { [name]: bin } : bin);
    for (const [program, file] of programs)
      symlinkSync(join('..', name, file), box.path(`node_modules/.bin/${program}`));
  }
  box.env['npm_config_update_notifier'] = 'false';
  return box;
}

/** As on Windows, the worker then takes requests as files. */
export function withoutFifos(box: Sandbox): Sandbox {
  const mkfifo = join(box.home, 'bin/mkfifo');
  box.write({ [mkfifo]: '#!/bin/sh\nexit 1\n' });
  chmodSync(mkfifo, 0o755);
  box.env['PATH'] = join(box.home, 'bin') + delimiter + box.env['PATH'];
  return box;
}
