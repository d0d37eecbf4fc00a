import { lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram, type Sandbox } from '@hooks/kit';

export const CLI = join(import.meta.dirname, '../dist/cli.cjs');
export const SETTINGS = '.claude/settings.json';
export const COPY = '.claude/hooks/guard-rm';

export const cli = (box: Sandbox, args: string, setup: Parameters<typeof runProgram>[2] = {}) =>
  runProgram(box, [process.execPath, CLI, ...args.split(' ').filter(Boolean)], setup);

/** Every entry under a folder, with its mode and content. */
export function treeOf(dir: string) {
  const entries = readdirSync(dir, { recursive: true, encoding: 'utf8' }).map((name) => {
    const path = join(dir, name);
    const stats = lstatSync(path);
    const content = stats.isFile()
      ? readFileSync(path, 'latin1')
      : stats.isSymbolicLink()
        ? readlinkSync(path)
        : '';
    return [name, `${stats.mode} ${content}`];
  });
  return Object.fromEntries(entries);
}

export function editJson(box: Sandbox, path: string, edit: (value: Record<string, never>) => void) {
  const value = JSON.parse(box.read(path));
  edit(value);
  box.write({ [path]: JSON.stringify(value, null, 2) });
}
