import { spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';

const require = createRequire(import.meta.url);
const here = import.meta.dirname;
const sdk = dirname(require.resolve('@anthropic-ai/claude-agent-sdk'));
const tsc = join(dirname(require.resolve('typescript/package.json')), 'bin/tsc');

function compile(project) {
  const args = [tsc, '--project', project, '--pretty', 'false'];
  const { status, stdout } = spawnSync(process.execPath, args, { encoding: 'utf8' });
  return { status, stdout };
}

test('our types agree with the SDK', () => {
  expect(compile(here)).toEqual({ status: 0, stdout: '' });
});

test('every tool that the SDK lists is compared', () => {
  const declarations = readFileSync(join(sdk, 'sdk-tools.d.ts'), 'utf8');
  const listed = /type ToolInputSchemas =([^;]+);/.exec(declarations)[1].match(/\w+Input\b/g);
  const compared = readFileSync(join(here, 'schemas.test-d.ts'), 'utf8');
  // An MCP tool's input is whatever its server defines.
  expect(listed.filter((name) => !compared.includes(`Tools.${name};`))).toEqual(['McpInput']);
});

test('a change in the SDK is named', () => {
  const changes = [
    ['sdk', "type HookEvent = 'PreToolUse'", "$& | 'Lunch'", "only the SDK's: event = Lunch"],
    ['sdk', "hook_event_name: 'Stop';", '$& mood: string;', "only the SDK's: Stop.mood: string"],
    ['sdk', 'compact_summary: string;', '', 'only ours: PostCompact.compact_summary: string'],
    ['sdk', "'compact' | 'fork'", "'compact'", 'only ours: SessionStart.source = fork'],
    ['sdk', "'ask' | 'defer'", "$& | 'wait'", 'hookSpecificOutput.permissionDecision = wait'],
    ['sdk', 'asyncRewake?: boolean', 'asyncRewake?: number', 'command.asyncRewake: boolean'],
    ['sdk-tools', 'notebook_path:', 'notebook_path?:', 'NotebookEdit.notebook_path may be absent'],
  ];
  const copy = mkdtempSync(join(tmpdir(), 'sdk-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  for (const name of ['sdk', 'sdk-tools']) {
    cpSync(join(sdk, `${name}.d.ts`), join(copy, `${name}.d.ts`));
  }
  for (const [name, from, to] of changes) {
    const file = join(copy, `${name}.d.ts`);
    writeFileSync(file, readFileSync(file, 'utf8').replaceAll(from, to));
  }
  const compilerOptions = {
    typeRoots: [dirname(dirname(require.resolve('@types/node/package.json')))],
    paths: {
      '@anthropic-ai/claude-agent-sdk': ['./sdk.d.ts'],
      '@anthropic-ai/claude-agent-sdk/sdk-tools': ['./sdk-tools.d.ts'],
    },
  };
  const project = { extends: join(here, 'tsconfig.json'), compilerOptions };
  writeFileSync(join(copy, 'tsconfig.json'), JSON.stringify(project));

  const { status, stdout } = compile(copy);
  expect(status).not.toBe(0);
  for (const [, , , finding] of changes) expect(stdout).toContain(finding);
});
