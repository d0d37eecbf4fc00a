// The samples are what users have on disk. Never change one: a new format gets a folder of its own.
import { cpSync, readFileSync, readlinkSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, readState, writeState } from '@hooks/core';
import { loadOptions } from '@hooks/core/runtime';
import { createSandbox, runCommand, runProgram } from '@hooks/kit';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { checkout } from '../support/index.ts';
import { sourceOf, stateOf } from './faults-support.ts';

const sample = (name: string) => join(import.meta.dirname, 'fixtures/v1', name);
const read = (name: string) => readFileSync(sample(name), 'utf8');

describe.skipIf(process.platform === 'win32')('format 1', () => {
  test("a project's state is looked for under the same name", () => {
    expect(hashOf('/home/dev/shop')).toBe('e0b2d337a8938846');
  });

  test('an undo snapshot comes back whole', async () => {
    const box = createSandbox({ git: true });
    const store = join(stateOf(box), 'guard-rm/snapshots');
    cpSync(sample('snapshots'), store, { recursive: true });
    const manifest = join(store, '1798863026891-df9e91db-16384/manifest.json');
    const stored = readState(manifest, 1);
    expect(stored).toMatchObject({ project: '/home/dev/shop' });
    const moved = JSON.stringify(stored).replaceAll('/home/dev/shop', box.project);
    writeState(manifest, 1, JSON.parse(moved));

    const undone = await runCommand(await sourceOf('guard-rm'), ['undo', 'df9e91db'], { box });
    expect(undone.exitCode).toBe(0);
    expect(box.read('notes/todo.txt')).toBe('Unsaved notes\n');
    expect(statSync(box.path('notes/todo.txt')).mode & 0o777).toBe(0o640);
    expect(readlinkSync(box.path('notes/latest'))).toBe('todo.txt');
    expect(box.exists('notes/empty')).toBe(true);
    expect(box.git('show', 'spike:idea.txt')).toBe('An idea');
  });

  test('an audit log shows every entry', async () => {
    const box = createSandbox({ git: true });
    const log = read('audit-log.jsonl');
    box.write({ [join(stateOf(box), 'audit-log', hashOf(box.project), 'a.jsonl')]: log });
    const pack = await sourceOf('audit-log');
    const parsed = (lines: string) => lines.match(/.+/g)?.map((line) => JSON.parse(line));

    const json = await runCommand(pack, ['show', '--json'], { box });
    expect(parsed(json.output)).toMatchObject(parsed(log)!);
    const { output } = await runCommand(pack, ['show'], { box });
    expect(output).toMatch(/Add a price[^]*cart\.js[^]*npm test[^]*never ran[^]*3 tool calls/);
  });

  test('an options file keeps every value', async () => {
    const text = read('hook-packs.json');
    const box = createSandbox({ files: { '.claude/hook-packs.local.json': text } });
    vi.stubEnv('CLAUDE_CONFIG_DIR', box.home);
    onTestFinished(() => void vi.unstubAllEnvs());
    const { $schema: _, ...packs } = JSON.parse(text);
    for (const [name, options] of Object.entries(packs)) {
      const loaded = await loadOptions(await sourceOf(name), box.project);
      expect(loaded).toMatchObject({ options, problems: [] });
    }
  });

  test("the installer's journal gives back the bytes from before an install", async () => {
    const settings = '.claude/settings.json';
    const box = createSandbox({
      git: true,
      files: { [settings]: read('installed-settings.json') },
    });
    const backups = join(stateOf(box), 'backups', hashOf(box.path(settings)));
    cpSync(sample('backups'), backups, { recursive: true });
    const cli = join(checkout, 'apps/install/dist/cli.cjs');
    await runProgram(box, [process.execPath, cli, 'remove', 'guard-rm']);
    expect(box.read(settings)).toBe('{"model":"sonnet","hooks":{"PreToolUse":[]}}');
  });
});
