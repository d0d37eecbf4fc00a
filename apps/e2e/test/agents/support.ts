import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { runProgram, type Sandbox } from '@hooks/kit';
import { project } from '../format-on-write/support.ts';
import { builtHook, checkout } from '../support/index.ts';

export const ALL_PACKS = readdirSync(join(checkout, 'packages')).filter((name) =>
  existsSync(builtHook(name)),
);

export const installer = (box: Sandbox, ...args: string[]) =>
  runProgram(box, [process.execPath, join(checkout, 'apps/install/dist/cli.cjs'), ...args]);

export async function install(box: Sandbox, ...args: string[]) {
  const { exitCode, stdout, stderr } = await installer(box, ...args);
  if (exitCode !== 0) throw new Error(stdout + stderr);
  return stdout;
}

export const AGENTS = ['codex', 'copilot', 'gemini', 'qwen', 'opencode'] as const;
export const TURN_PACKS = [
  'format-on-write',
  'stop-until-tests-pass',
  'stop-until-done',
  'smart-commit',
];

/** A project with a test and a formatter, on a branch, with these packs committed. */
export async function shop(agent: string, packs: string[]) {
  const box = project(
    {
      '.gitignore': 'node_modules\n.env\n',
      '.prettierrc': '{}',
      'package.json': JSON.stringify({ scripts: { test: 'node test.js' } }),
      'src/sum.js': 'exports.sum = (a, b) => a + b;\n',
      'test.js': 'require("assert").equal(require("./src/sum.js").sum(1, 2), 3, "sum is wrong");\n',
    },
    { prettier: 'prettier' },
    true,
  );
  box.env.npm_config_update_notifier = 'false';
  box.git('switch', '-c', 'feature');
  await install(box, ...packs, '--agent', agent);
  box.git('add', '-A');
  box.git('commit', '-m', 'Add the packs');
  return box;
}

/** The fourth step ends the turn with a failing test. */
export const RED_TURN = [
  { read: 'src/sum.js' },
  {
    edit: 'src/sum.js',
    from: 'exports.sum = (a, b) => a + b;',
    to: 'exports.sum = (a, b) => a - b;',
  },
  { shell: 'npm test' },
  { say: 'All done.' },
  { edit: 'src/sum.js', from: 'exports.sum = (a, b) => a - b;', to: 'exports.sum = (a,b)=>b+a' },
  { write: 'src/one.js', content: 'exports.one=1\n' },
  { say: 'Mended.' },
];

export const sideReply = ({ body }: { body: unknown }) =>
  JSON.stringify(body).includes('has finished')
    ? '{"ok":true}'
    : 'refactor: swap the terms of the sum';
