import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { definePack, keepWorking } from '@hooks/core';
import { createSandbox, runEvent } from '@hooks/kit';
import { afterEach, expect, test, vi } from 'vitest';
import pack from '../src/index.ts';

afterEach(() => void vi.useRealTimers());

/** A conversation in iTerm2 over SSH. Each step gives the text of its alert, if any. */
function conversation(options = {}, box = createSandbox({ git: true })) {
  Object.assign(box.env, { LC_TERMINAL: 'iTerm2', SSH_TTY: '/dev/pts/1' });
  const payload = { transcript_path: join(box.home, 'transcript.jsonl') };
  async function fire(event, fields = {}) {
    const verdicts = await runEvent(pack, event, fields, { box, options, payload });
    return (
      verdicts.map(({ kind, text }) => (kind === 'terminal' ? text.slice(4, -1) : text)).join() ||
      undefined
    );
  }
  const notify = (type, fields = {}) =>
    fire('Notification', { notification_type: type, message: 'Input needed', ...fields });
  return {
    box,
    fire,
    notify,
    prompt: (fields = {}) => fire('UserPromptSubmit', { prompt: 'Go.', ...fields }),
    stop: (fields = {}) => fire('Stop', { last_assistant_message: 'All done.', ...fields }),
    idle: () => notify('idle_prompt'),
    async ask(tool_name, tool_input) {
      await fire('PermissionRequest', { tool_name, tool_input });
      return notify('permission_prompt');
    },
    transcript: (...records) =>
      box.write({
        [payload.transcript_path]: records.map((record) => JSON.stringify(record)).join('\n'),
      }),
  };
}

const later = (seconds) => vi.setSystemTime(Date.now() + seconds * 1000);
const TITLE = 'Claude in shop (main)';
const question = { questions: [{ question: 'Which database?' }] };

test.for([
  ['Bash', { command: 'npm run\n  build' }, 'Needs your permission: npm run build'],
  ['Write', { file_path: '/a/b.ts', content: 'private' }, 'Needs your permission: Write /a/b.ts'],
  ['mcp__db__drop', 7, 'Needs your permission: mcp__db__drop'],
  ['ExitPlanMode', { plan: 'A plan' }, 'Needs your permission: a plan awaits your approval'],
  ['AskUserQuestion', question, 'Has a question: Which database?'],
] as const)('a prompt for %s says what is wanted', async ([tool, input, body]) => {
  expect(await conversation().ask(tool, input)).toBe(`${TITLE}: ${body}`);
});

test('an elicitation, an API error and the idle prompt alert', async () => {
  const { fire, notify, prompt, stop, idle } = conversation();
  expect(await fire('Elicitation', { mcp_server_name: 'db', message: 'Host?' })).toBeUndefined();
  expect(await notify('elicitation_dialog')).toBe(`${TITLE}: Has a question: db asks: Host?`);
  expect(await fire('StopFailure', { error: 'rate_limit' })).toBe(
    `${TITLE}: Stopped on an API error: rate_limit`,
  );
  expect(await prompt()).toBeUndefined();
  expect(await stop()).toBeUndefined();
  expect(await idle()).toBe(`${TITLE}: Is waiting for you: All done.`);
  expect(await notify('auth_success')).toBeUndefined();
});

const occasions = {
  permission: (chat) => chat.ask('Bash', { command: 'ls' }),
  question: (chat) => chat.ask('AskUserQuestion', question),
  idle: (chat) => chat.idle(),
  error: (chat) => chat.fire('StopFailure', { error: 'overloaded' }),
};

test.for(Object.keys(occasions))('the %s switch silences that kind alone', async (off) => {
  for (const [kind, happen] of Object.entries(occasions)) {
    const alert = await happen(conversation({ [off]: false }, createSandbox()));
    expect(alert === undefined, kind).toBe(kind === off);
  }
});

test('a long turn alerts as it ends, and its idle prompt does not', async () => {
  const { prompt, stop, idle } = conversation({ longTurnSeconds: 30 });
  await prompt();
  later(31);
  expect(await stop()).toBe(`${TITLE}: Has finished: All done.`);
  later(60);
  expect(await idle()).toBeUndefined();

  await prompt();
  later(20);
  expect(await stop()).toBeUndefined();
  later(60);
  expect(await idle()).toContain('Is waiting for you');
});

test('a turn is not over while a subagent works', async () => {
  const { prompt, stop } = conversation({ longTurnSeconds: 30 });
  await prompt();
  later(31);
  expect(await stop({ background_tasks: [{ type: 'subagent' }] })).toBeUndefined();
  await prompt({ source: 'system' });
  expect(await stop({ background_tasks: [{ type: 'shell' }] })).toContain('Has finished');
});

test('a turn that other hooks prolong does not alert at each Stop', async () => {
  const { prompt, stop, idle } = conversation({ longTurnSeconds: 0 });
  await prompt();
  await stop();
  later(10);
  expect(await stop({ stop_hook_active: true, last_assistant_message: 'Fixed.' })).toBeUndefined();
  expect(await idle()).toContain('Fixed.');
});

test('a turn has not finished while the test gate sends it back', async () => {
  const { box, prompt, stop } = conversation({ longTurnSeconds: 0 });
  const hooks = { stop: { stage: 'test', run: () => keepWorking('Red.') } };
  const gate = definePack({ name: 'gate', summary: 'A test stage.', hooks });
  await prompt();
  const setup = { box, options: { longTurnSeconds: 0 } };
  expect(await runEvent([pack, gate], 'Stop', {}, setup)).toEqual([keepWorking('Red.')]);
  expect(await stop({ last_assistant_message: 'Fixed.' })).toBe(`${TITLE}: Has finished: Fixed.`);
});

test('an API error and its idle prompt are one wait', async () => {
  const { fire, idle } = conversation();
  await fire('StopFailure', { error: 'overloaded' });
  expect(await idle()).toBeUndefined();
});

test('the same event alerts once in five seconds, in each conversation', async () => {
  const { notify } = conversation();
  expect(await notify('permission_prompt')).toBeDefined();
  expect(await notify('permission_prompt')).toBeUndefined();
  expect(await notify('permission_prompt', { session_id: 'other' })).toBeDefined();
  later(3);
  expect(await notify('permission_prompt')).toBeUndefined();
  later(30);
  expect(await notify('permission_prompt')).toBeDefined();
});

test('what no hook saw is read from the transcript', async () => {
  const { transcript, notify, idle } = conversation();
  const said = (type, ...content) => ({ type, message: { content } });
  const call = (id) =>
    said('assistant', { type: 'tool_use', id, name: 'Bash', input: { command: id } });
  transcript(
    call('first'),
    call('second'),
    call('third'),
    said('user', { type: 'tool_result', tool_use_id: 'first' }),
  );
  expect(await notify('permission_prompt')).toBe(`${TITLE}: Needs your permission: second`);
  transcript(said('assistant', { type: 'text', text: 'Ready.' }), { type: 'system' });
  expect(await idle()).toBe(`${TITLE}: Is waiting for you: Ready.`);
});

test('an unattended run that ends on an API error alerts once', async () => {
  const { box, transcript, fire } = conversation();
  box.env.CLAUDE_CODE_SESSION_ATTENDED = '0';
  transcript({ type: 'assistant', message: { content: 'Done.' } });
  expect(await fire('SessionEnd')).toBeUndefined();
  transcript({ type: 'assistant', isApiErrorMessage: true, message: { content: 'API Error' } });
  expect(await fire('SessionEnd')).toBe(`${TITLE}: Stopped on an API error: API Error`);
  later(60);
  expect(await fire('SessionEnd')).toBeUndefined();
});

test('secrets and escapes reach neither the alert nor the disk', async () => {
  const { box, fire, notify, stop } = conversation();
  const token = `ghp_${'a1B2'.repeat(9)}`;
  const command = `\u001b]0;x\u0007\u009c ${'x'.repeat(170)} ${token}`;
  await stop({ last_assistant_message: command });
  await fire('PermissionRequest', { tool_name: 'Bash', tool_input: { command } });
  const dir = join(box.home, '.local/state/hook-packs/notify-idle/sessions');
  const stored = readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'));
  expect(stored).toHaveLength(2);
  for (const text of [...stored, await notify('permission_prompt')]) {
    expect(text).toContain('[redacted]');
    expect(text).not.toMatch(/ghp_|\p{Cc}/u);
  }
});

test('it alerts outside git and with no usable state folder', async () => {
  const box = createSandbox({ name: '店 1', files: { blocked: '' } });
  box.env.XDG_STATE_HOME = box.path('blocked');
  const { prompt, stop, idle } = conversation({}, box);
  expect([await prompt(), await stop()]).toEqual([undefined, undefined]);
  expect(await idle()).toBe('Claude in 店 1: Is waiting for you');
});

test('a channel in the committed file is ignored and not quoted, and alerts go on', async () => {
  const channels = [{ type: 'slack', url: 'http://127.0.0.1:1/private' }];
  const files = { '.claude/hook-packs.json': JSON.stringify({ 'notify-idle': { channels } }) };
  const { prompt, idle } = conversation({}, createSandbox({ files }));
  const message = await prompt();
  expect(message).toContain('notify-idle.channels is ignored in the committed file');
  expect(message).not.toContain('private');
  expect(await idle()).toBe('Claude in shop: Is waiting for you');
});

test('a value from .env reaches no alert, whatever stands around it', async () => {
  const talk = conversation();
  const { box, stop, idle } = talk;
  box.write({ '.env': 'DB_PASS=Heron-41-kelp\n' });
  expect(await talk.ask('Bash', { command: 'login Heron-41-kelp' })).toContain(
    'login [redacted:DB_PASS]',
  );
  await stop({ last_assistant_message: 'I used Heron-41-kelp.' });
  expect(await idle()).toContain('I used [redacted:DB_PASS].');
});
