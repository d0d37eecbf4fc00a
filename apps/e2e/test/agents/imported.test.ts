// Agents that run the handlers in Claude Code's settings.
import { createSandbox, hasAgent, runAgent, runProgram, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { ALL_PACKS, install } from './support.ts';

test.skipIf(!hasAgent('copilot'))(
  "Copilot is guarded by Claude Code's install, and loses nothing to it",
  async () => {
    const own = { hooks: [{ type: 'command', command: 'echo ran >> ../team-hook' }] };
    const box = createSandbox({
      git: true,
      files: { '.claude/settings.json': JSON.stringify({ hooks: { PreToolUse: [own] } }) },
    });
    await install(box, ...ALL_PACKS);
    await install(box, 'guard-rm', '--local');
    box.write({ 'src/a.js': 'one\n' });
    const { told, stderr } = await runAgent('copilot', box, {
      steps: [
        { shell: 'echo hello' },
        { shell: 'rm -rf src' },
        { read: 'src/a.js' },
        { edit: 'src/a.js', from: 'one', to: 'two' },
        { write: 'b.txt', content: 'new\n' },
        { tool: 'grep', input: { pattern: 'two', paths: ['src'] } },
      ],
      sideReply: () => '{"ok":true}',
    });
    expect(told[0]).toContain('hello');
    expect(told[1]?.match(/This would delete src/g)).toHaveLength(1);
    expect(told[2]).toContain('one');
    expect(told[5]).toContain('a.js');
    expect(box.read('src/a.js')).toContain('two');
    expect(box.read('b.txt')).toBe('new\n');
    expect(box.exists('../team-hook')).toBe(true);
    expect(stderr).not.toMatch(/hook/i);
    const log = await install(box, 'run', 'audit-log', 'show');
    expect(log.match(/echo hello/g)).toHaveLength(1);
  },
);

async function guarded() {
  const box = createSandbox({ git: true });
  await install(box, 'guard-rm', 'guard-files');
  box.write({ 'src/a.js': 'one\n' });
  return box;
}

async function replyTo(box: Sandbox, payload: object, env = {}) {
  const { command } = JSON.parse(box.read('.claude/settings.json')).hooks.PreToolUse[0].hooks[0];
  const { stdout, exitCode } = await runProgram(box, ['/bin/sh', '-c', command], {
    stdin: JSON.stringify(payload),
    env: { CLAUDE_PROJECT_DIR: box.project, ...env },
  });
  expect(exitCode).toBe(0);
  return stdout && JSON.parse(stdout);
}

test("Cursor's documented payloads are answered", async () => {
  const box = await guarded();
  const call = (tool_name: string, tool_input: object) =>
    replyTo(
      box,
      {
        hook_event_name: 'preToolUse',
        conversation_id: 'c',
        cursor_version: '3.0.0',
        workspace_roots: [box.project],
        transcript_path: null,
        tool_name,
        tool_input,
      },
      { CURSOR_VERSION: '3.0.0' },
    );
  const refusal = { permission: 'deny', agent_message: expect.stringContaining('delete') };
  expect(await call('Shell', { command: 'ls' })).toEqual({});
  expect(await call('Write', { somethingElse: 1 })).toEqual({});
  expect(await call('Shell', { command: 'rm -rf src' })).toMatchObject(refusal);
  expect(
    await call('Shell', { command: 'rm -rf ../src', working_directory: box.path('src') }),
  ).toMatchObject(refusal);
});

test('an agent that we do not know is never locked out, and its user is told once', async () => {
  const box = await guarded();
  const camelCase = { hookEventName: 'pre_tool_use', sessionId: 's', toolInput: { command: 'ls' } };
  expect(await replyTo(box, camelCase)).toEqual({
    systemMessage: expect.stringContaining('unchecked'),
  });
  expect(await replyTo(box, camelCase)).toBe('');
  const call = { hook_event_name: 'PreToolUse', session_id: 's', cwd: box.project };
  expect(await replyTo(box, { ...call, tool_name: 'Bash', tool_input: { cmd: 'ls' } })).toBe('');
  expect(await replyTo(box, { ...call, tool_name: 'Read', tool_input: { path: 'a' } })).toBe('');
  expect(
    await replyTo(box, { ...call, tool_name: 'Bash', tool_input: { command: 'rm -rf src' } }),
  ).toMatchObject({ hookSpecificOutput: { permissionDecision: 'ask' } });
});
