import { mkdirSync, symlinkSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { bundleScripts, createSandbox, runEvent, type Files, type Sandbox } from '@hooks/kit';
import pack from '../src/index.ts';

export const MESSY = 'const a   = "x"\n';
export const CLEAN = 'const a = "x";\n';

const prettierDir = dirname(createRequire(import.meta.url).resolve('prettier/package.json'));

function linkPrettier(dir: string) {
  mkdirSync(join(dir, 'node_modules'), { recursive: true });
  symlinkSync(prettierDir, join(dir, 'node_modules/prettier'), 'junction');
}

export const packDir = await bundleScripts(pack, join(import.meta.dirname, '..'));

/** A project with no formatter of its own, for a user who has our Prettier. */
export function bareProject(files: Files = {}, git = false) {
  const box = createSandbox({ files: { '.gitignore': 'node_modules\n', ...files }, git });
  linkPrettier(join(box.home, '.local/share/hook-packs/format-on-write'));
  box.env['FORMAT_ON_WRITE_IDLE_SECONDS'] = '2';
  return box;
}

export function prettierProject(files: Files = {}, git = false) {
  const box = bareProject({ '.prettierrc': '{}', ...files }, git);
  linkPrettier(box.project);
  return box;
}

/** A project that has Prettier, with nothing to show that it is used. */
export function hintedProject(files: Files = {}, git = false) {
  const box = bareProject(
    { 'package.json': '{"devDependencies":{"prettier":"3"}}', ...files },
    git,
  );
  linkPrettier(box.project);
  return box;
}

/** The agent writes a file. `before` is its earlier text, if it had one. */
export async function write(
  box: Sandbox,
  path: string,
  content: string | Uint8Array,
  {
    before,
    options,
    cwd,
  }: { before?: string; options?: Record<string, unknown>; cwd?: string } = {},
) {
  box.write({ [path]: content });
  const fields = {
    tool_name: 'Write',
    tool_input: { file_path: box.path(path), content: String(content) },
    tool_response: {
      type: before === undefined ? 'create' : 'update',
      originalFile: before ?? null,
    },
    cwd: box.path(cwd ?? '.'),
  };
  const verdicts = await runEvent(pack, 'PostToolUse', fields, { box, options, packDir });
  return { text: box.read(path), said: verdicts.map(({ kind, text }) => `${kind}: ${text}`) };
}

/** A formatter for the options, written in JavaScript. `file` is its argument. */
export function scripted(box: Sandbox, code: string, entry: Record<string, unknown> = {}) {
  box.write({ 'tool.cjs': `const fs = require('fs'), file = process.argv[2]; ${code}` });
  const command = `"${process.execPath}" "${box.path('tool.cjs')}"`;
  return { formatters: [{ glob: '*.txt', command, ...entry }] };
}
