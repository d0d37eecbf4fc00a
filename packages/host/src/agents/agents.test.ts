import { mkdtempSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { deny, keepWorking, tellModel, tellUser, terminal, type Verdict } from '@hooks/core';
import { expect, test, vi } from 'vitest';
import { agentOf } from './index.ts';

const cwd = mkdtempSync(join(tmpdir(), 'agents-'));
vi.stubEnv('XDG_STATE_HOME', join(cwd, 'state'));

async function eventsOf(agent: string, hook_event_name: string, fields: object) {
  const events = await agentOf(agent).eventsOf({
    session_id: agent,
    cwd,
    hook_event_name,
    ...fields,
  });
  return events.map(({ payload }) => payload);
}
const patchOf = (...lines: string[]) =>
  ['*** Begin Patch', ...lines, '*** End Patch', ''].join('\n');

const PATCH = patchOf(
  '*** Add File: new.js',
  '+*** Delete File: only text',
  "  *** Delete File: it's $(gone)",
  '*** Update File: a.js',
  '*** Move to: b.js',
  '@@ function f',
  ' *** Delete File: only context',
  '-one',
  '+two',
  '*** End of File',
);

test.for([
  ['codex', 'apply_patch', { command: PATCH }],
  ['codex', 'apply_patch', { command: PATCH.replaceAll('\n', '\r\n') }],
  ['copilot', 'Edit', PATCH],
  ['opencode', 'apply_patch', { patchText: PATCH }],
] as const)('a patch in %s is a call for each file', async ([agent, tool_name, tool_input]) => {
  const events = await eventsOf(agent, 'PreToolUse', { tool_name, tool_input });
  expect(events.map((event) => [event['tool_name'], event['tool_input']])).toEqual([
    ['Write', { file_path: `${cwd}/new.js`, content: '*** Delete File: only text\n' }],
    ['Bash', { command: `rm '${cwd}/it'\\''s $(gone)'` }],
    ['Bash', { command: `mv ${cwd}/a.js ${cwd}/b.js` }],
    [
      'Edit',
      {
        file_path: `${cwd}/b.js`,
        old_string: '*** Delete File: only context\none',
        new_string: '*** Delete File: only context\ntwo',
      },
    ],
  ]);
  const ids = events.map((event) => event['tool_use_id']);
  const after = await eventsOf(agent, 'PostToolUse', { tool_name, tool_input });
  expect(new Set(ids).size).toBe(4);
  expect(after.map((event) => event['tool_use_id'])).toEqual(ids);
});

test.for([
  ['a\ntwo\n\nb\nfour\n', 'a\none\n\nb\n'],
  ['a\r\ntwo\r\n\r\nb\r\nfour\r\n', 'a\r\none\r\n\r\nb\r\n'],
  ['a\ntwo\n\nb\nfour\nb\nfour\n', undefined],
])(
  'the text before a patch is worked out from %j only if that is certain',
  async ([now, before]) => {
    writeFileSync(join(cwd, 'c.js'), now!);
    const command = patchOf('*** Update File: c.js', '@@', '-one', '+two', '', '@@', ' b', '+four');
    const [event] = await eventsOf('codex', 'PostToolUse', {
      tool_name: 'apply_patch',
      tool_input: { command },
    });
    expect((event!['tool_response'] as { originalFile?: string }).originalFile).toBe(before);
  },
);

const copilots = (text: string) => ({
  tool_name: 'Bash',
  tool_result: { text_result_for_llm: text },
});
const geminis = (llmContent: string) => ({
  tool_name: 'run_shell_command',
  tool_response: { llmContent },
});
const opencodes = (exit: unknown) => ({ tool_name: 'bash', tool_response: { output: '', exit } });

test.for([
  ['codex', { tool_name: 'Bash', tool_response: 'ok' }, false],
  ['copilot', copilots('ok\n<shellId: 0 completed with exit code 0>'), true],
  ['copilot', copilots('no\n<shellId: 0 completed with exit code 2>'), false],
  ['copilot', copilots('<command with shellId: 0 is still running>'), false],
  ['gemini', geminis('Output: ok\nProcess Group PGID: 7'), true],
  ['gemini', geminis('Output: no\nExit Code: 2\nProcess Group PGID: 7'), false],
  ['gemini', geminis('Command was automatically cancelled'), false],
  ['qwen', geminis('Output: ok\nExit Code: 0\nSignal: (none)'), true],
  ['qwen', geminis('Output: no\nExit Code: 1\nSignal: (none)'), false],
  ['opencode', opencodes(0), true],
  ['opencode', opencodes(2), false],
  ['opencode', opencodes(null), false],
] as const)('%s: %j has passed: %s', async ([agent, fields, hasPassed]) => {
  const [event] = await eventsOf(agent, 'PostToolUse', {
    ...fields,
    tool_input: { command: 'npm test' },
  });
  const isUnsure = /statusUnknown|backgroundTaskId|PostToolUseFailure/.test(JSON.stringify(event));
  expect(isUnsure).toBe(!hasPassed);
});

test.for([
  ['gemini', 'run_shell_command', 'dir_path'],
  ['qwen', 'run_shell_command', 'directory'],
  ['opencode', 'bash', 'workdir'],
])('a command in %s runs in the folder that it names', async ([agent, tool_name, key]) => {
  const tool_input = { command: 'ls', [key!]: 'sub' };
  expect(await eventsOf(agent!, 'PreToolUse', { tool_name, tool_input })).toMatchObject([
    { tool_name: 'Bash', tool_input: { command: 'ls' }, cwd: join(cwd, 'sub') },
  ]);
});

test('our own feedback is no prompt, but the next words of the user are', async () => {
  const stop = { session_id: 'gemini', hook_event_name: 'AfterAgent' };
  agentOf('gemini').reply([keepWorking('Tests fail.')], stop);
  expect(await eventsOf('gemini', 'BeforeAgent', { prompt: 'Tests fail.' })).toEqual([]);
  expect(await eventsOf('gemini', 'BeforeAgent', { prompt: 'Go on.' })).toHaveLength(1);
});

test.for([
  ['codex', 'PermissionRequest', { tool_name: 'Bash', tool_input: { command: 'ls' } }],
  ['copilot', 'Notification', { sessionId: 's', notification_type: 'permission_prompt' }],
  ['gemini', 'Notification', { notification_type: 'ToolPermission' }],
] as const)(
  'a question to the user in %s is a permission prompt',
  async ([agent, event, fields]) => {
    expect((await eventsOf(agent, event, fields)).at(-1)).toMatchObject({
      hook_event_name: 'Notification',
      notification_type: 'permission_prompt',
    });
  },
);

test('Codex gets no field that would make it drop the reply', () => {
  const others = [tellModel('Fact.'), tellUser('Note.'), terminal('\u0007')];
  const reply = (verdict: Verdict, hook_event_name: string) =>
    JSON.parse(agentOf('codex').reply([verdict, ...others], { hook_event_name }));
  const common = { decision: 'block', reason: 'No.', systemMessage: 'Note.' };
  expect(reply(keepWorking('No.'), 'Stop')).toEqual(common);
  expect(reply(deny('No.'), 'PreToolUse')).toEqual({
    ...common,
    hookSpecificOutput: {
      hookEventName: 'PreToolUse',
      permissionDecision: 'deny',
      permissionDecisionReason: 'No.',
      additionalContext: 'Fact.',
    },
  });
});
