import type { ChildProcess } from 'node:child_process';
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  symlinkSync,
  existsSync,
} from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { createSandbox, payloadFor, runHook, type Files, type Sandbox } from '@hooks/kit';
import { onTestFinished } from 'vitest';
import { builtHook, checkout } from '../support/index.ts';

export const HOOK = builtHook('format-on-write');
export const MODULES = join(checkout, 'apps/e2e/node_modules');

/** A project with packages from ours linked in, as `{ name: ourName }`. Its workers end with the test. */
export function project(files: Files, packages: Record<string, string> = {}, git = false) {
  const box = createSandbox({ files: { '.gitignore': 'node_modules\n', ...files }, git });
  for (const [name, source] of Object.entries(packages)) link(box, `node_modules/${name}`, source);
  for (const name of ['RUSTUP_HOME', 'CARGO_HOME']) {
    const usual = join(process.env['HOME'] ?? '', name === 'CARGO_HOME' ? '.cargo' : '.rustup');
    box.env[name] = process.env[name] ?? usual;
  }
  // Removing the project also ends a worker that is still starting.
  onTestFinished(() => {
    for (const { pid } of workers(box)) process.kill(pid);
    rmSync(box.project, { recursive: true });
  });
  return box;
}

export function link(box: Sandbox, path: string, source: string) {
  const dir = realpathSync(join(MODULES, source));
  mkdirSync(dirname(box.path(path)), { recursive: true });
  symlinkSync(dir, box.path(path), 'junction');
  const { bin } = JSON.parse(readFileSync(join(dir, 'package.json'), 'utf8'));
  const bins = box.path(path.replace(/node_modules\/.*/, 'node_modules/.bin'));
  mkdirSync(bins, { recursive: true });
  const entries = typeof bin === 'string' ? { [path.split('/').at(-1)!]: bin } : (bin ?? {});
  for (const [name, file] of Object.entries<string>(entries)) {
    if (!existsSync(join(bins, name))) symlinkSync(join(dir, file), join(bins, name));
  }
}

/** The agent writes a file, and the built hook runs. */
export async function write(
  box: Sandbox,
  path: string,
  content: string,
  { before, ...setup }: { before?: string; onStart?: (child: ChildProcess) => void } = {},
) {
  box.write({ [path]: content });
  const payload = payloadFor(box, 'PostToolUse', {
    tool_name: 'Write',
    tool_input: { file_path: box.path(path), content },
    tool_response: before === undefined ? { type: 'create' } : { originalFile: before },
  });
  const { stdout } = await runHook(box, HOOK, payload, setup);
  return { text: box.read(path), said: stdout };
}

export function workers(box: Sandbox): { pid: number; address: string }[] {
  const dir = join(box.home, '.local/state/hook-packs/format-on-write');
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(dir, name), 'utf8')).data)
    .filter(({ pid }) => isRunning(pid));
}

export function isRunning(pid: number) {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

export function onPath(program: string) {
  const dirs = (process.env['PATH'] ?? '').split(delimiter);
  return dirs.map((dir) => join(dir, program)).find((path) => existsSync(path));
}
