import {
  appendFileSync,
  existsSync,
  readFileSync,
  statSync,
  symlinkSync,
  utimesSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { ask, deny, keepWorking, report } from '@hooks/core';
import { createAgent, createSandbox, runEvent } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import pack from '../src/index.ts';
import { conversation } from './support.ts';

const refused = { is_error: true, content: 'PreToolUse:Bash hook error: src is not backed up' };
const error = (content: string) => ({ is_error: true, content });

describe('outcomes', () => {
  test('a conversation is recorded with its summary', async () => {
    const chat = conversation();
    const file = chat.box.path('src/a.ts');
    await chat.begin('Fix the total.');
    await chat.run('Edit', { file_path: file }, { duration_ms: 3 });
    await chat.run('Write', { file_path: file });
    await chat.fail('Bash', { command: 'npm test' }, 'Exit code 1');
    chat.transcribe(await chat.ask('Bash', { command: 'rm -rf src' }), refused);
    await chat.fire('Stop');
    await chat.fire('SessionEnd', { reason: 'other' });
    expect(await chat.records()).toMatchObject([
      { v: 1, session: 'first', type: 'start' },
      { type: 'prompt', text: 'Fix the total.' },
      { tool: 'Edit', outcome: 'ran', files: [file], durationMs: 3 },
      { tool: 'Write', outcome: 'ran' },
      { input: { command: 'npm test' }, outcome: 'failed', reason: 'Exit code 1' },
      { input: { command: 'rm -rf src' }, outcome: 'never-ran', reason: 'src is not backed up' },
      { type: 'stop' },
      { type: 'end', prompts: 1, calls: { ran: 2, failed: 1, 'never-ran': 1 }, filesChanged: 1 },
    ]);
  });

  test.for([
    ['ran', { content: 'ok' }, {}],
    ['failed', error('Exit code 2'), { permissionDecision: { decision: 'accept' } }],
    ['failed', error('Exit code 137'), {}],
    ['never-ran', error('sure?'), { toolDenialKind: 'user-rejected' }],
    ['never-ran', error('<tool_use_error>File has not been read yet.</tool_use_error>'), {}],
    [
      'interrupted',
      error("The user doesn't want to proceed"),
      { toolDenialKind: 'user-rejected', toolCallEnded: 'stopped_during_run' },
    ],
  ] as const)('a call that no hook heard of is kept as %s', async ([outcome, result, marks]) => {
    const chat = conversation();
    await chat.begin();
    chat.transcribe(
      { tool_use_id: 'lost', tool_name: 'Bash', tool_input: { command: 'make' } },
      result,
      marks,
    );
    await chat.fire('SessionEnd');
    expect(await chat.records('--tool', 'Bash')).toMatchObject([
      { outcome, input: { command: 'make' } },
    ]);
  });

  test('hooks that write out of order give one call', async () => {
    const chat = conversation();
    const call = { tool_name: 'Bash', tool_input: { command: 'ls' }, tool_use_id: 'a' };
    await chat.fire('PostToolUse', call);
    await chat.fire('PreToolUse', call);
    await chat.fire('SessionEnd');
    const [first, end] = await chat.records();
    expect([first.outcome, end.calls]).toEqual(['ran', { ran: 1 }]);
  });

  test('with no transcript, only a call that the turn went past never ran', async () => {
    const chat = conversation();
    await chat.begin();
    await chat.ask('Bash', { command: 'refused' });
    await chat.fire('Stop');
    await chat.fire('UserPromptSubmit', { prompt: 'More.' });
    await chat.ask('Bash', { command: 'cut short' });
    await chat.fire('SessionEnd');
    expect(await chat.records('--tool', 'Bash')).toMatchObject([
      { outcome: 'never-ran' },
      { outcome: 'asked' },
    ]);
  });

  test('a turn that has not ended shows its refusals', async () => {
    const chat = conversation();
    await chat.begin();
    chat.transcribe(await chat.ask('Bash', { command: 'rm -rf src' }), refused);
    await chat.ask('Bash', { command: 'sleep 100' });
    expect(await chat.records('--tool', 'Bash')).toMatchObject([
      { outcome: 'never-ran' },
      { outcome: 'asked' },
    ]);
  });

  test('a summary spans compactions, but not an earlier run or copied history', async () => {
    const chat = conversation();
    chat.transcribe({ tool_use_id: 'old', tool_name: 'Read' }, {}, {}, '2020-01-01T00:00:00.000Z');
    await chat.begin();
    await chat.run('Read', {});
    await chat.fire('SessionStart', { source: 'compact' });
    await chat.run('Read', {});
    await chat.fire('SessionEnd');
    await chat.fire('SessionStart', { source: 'resume' });
    await chat.run('Read', {});
    await chat.fire('SessionEnd');
    const ends = (await chat.records()).filter(({ type }) => type === 'end');
    expect(ends.map(({ calls }) => calls)).toEqual([{ ran: 2 }, { ran: 1 }]);
  });
});

test("shows each pack's verdicts, the user's answers, and the files of each call", async () => {
  const box = createSandbox({ git: true, files: { 'a.txt': 'a' } });
  const beforeBash = ({ tool_input: { command } }) =>
    ({ push: ask('It publishes.\nMore.'), wipe: deny('It is home.') })[command.split(' ')[1]];
  const stop = {
    stage: 'test',
    run: () => [report('failed', '2 tests fail'), keepWorking('Red.\nPRIVATE')],
  };
  const guard = { name: 'guard', summary: '', onError: 'ask', hooks: { beforeBash, stop } };
  const agent = createAgent(box, 'first', [pack, guard]);
  const offer = (command) =>
    runEvent(
      [pack, guard],
      'PreToolUse',
      { session_id: 'first', tool_name: 'Bash', tool_input: { command } },
      { box },
    );
  await agent.prompt();
  await agent.bash('echo push >> a.txt');
  await agent.call('Bash', { command: 'make' }, () => box.write({ 'b.txt': 'b' }));
  await offer('echo wipe');
  await offer('echo push again');
  await runEvent([pack, guard], 'Stop', await agent.stop(), { box });
  await runEvent(pack, 'SessionEnd', { session_id: 'first', transcript_path: '' }, { box });
  const shown = await conversation(box).show();
  expect(shown.replace(/^[\d: ]+/gm, '').replace(/ +/g, ' ')).toContain(`ran Bash echo push >> a.txt
↳ guard asked: It publishes.
↳ you said yes
↳ changed a.txt
ran Bash make
↳ perhaps changed b.txt
never ran Bash echo wipe
↳ guard refused: It is home.
never ran Bash echo push again
↳ guard asked: It publishes.
↳ you said no, or could not be asked
checks guard failed: 2 tests fail
guard sent Claude back: Red.
ended`);
});

describe('what stays out', () => {
  test('no contents, output, environment or secret is stored', async () => {
    const chat = conversation();
    const token = `gh${'p'}_${'a1B2'.repeat(9)}`;
    chat.box.env['DEPLOY_TARGET'] = 'PRIVATE';
    await chat.begin(`Use ${token}`);
    await chat.fire('UserPromptSubmit', {
      prompt: '<task-notification><summary>Done</summary><result>PRIVATE</result>',
    });
    await chat.run(
      'Write',
      { file_path: '/a', content: 'PRIVATE' },
      { tool_response: { content: 'PRIVATE' } },
    );
    await chat.run('Edit', { file_path: '/a', old_string: 'PRIVATE', new_string: 'PRIVATE' });
    await chat.run('NotebookEdit', { notebook_path: '/a', new_source: 'PRIVATE' });
    await chat.run('mcp__fs__write', { path: '/a', text: 'PRIVATE', files: [{ name: 'PRIVATE' }] });
    const bashEditDiff = { changedFiles: ['/b'], files: [{ hunks: ['PRIVATE'] }] };
    await chat.run(
      'Bash',
      { command: `curl -H 'X: ${token}'` },
      { tool_response: { stdout: 'PRIVATE', bashEditDiff } },
    );
    await chat.run('Bash', { command: `${'x'.repeat(3980)} ${token}` });
    await chat.fail('Bash', { command: 'env; false' }, 'Exit code 1\nPRIVATE');
    await chat.fail('WebFetch', { url: `https://a.test/?token=${token}` }, `Bad token ${token}`);
    const stored = readFileSync(chat.log(), 'utf8');
    expect(stored).not.toMatch(/PRIVATE|a1B2/);
    expect(stored).toContain('"files":["/a"]');
  });

  test.for([
    ["cat > a.txt <<'EOF'\nPRIVATE\nEOF\nls", "cat > a.txt <<'EOF'\n[contents left out]\nEOF\nls"],
    [
      'cat <<-END >>a\r\n\tPRIVATE\r\n\tEND\r\n',
      'cat <<-END >>a\r\n[contents left out]\n\tEND\r\n',
    ],
    ['cat <<EOF | sudo tee /etc/a\nPRIVATE', 'cat <<EOF | sudo tee /etc/a\n[contents left out]'],
    ['psql <<SQL > out\nDROP TABLE a;\nSQL', undefined],
    ['git commit -m "$(cat <<\'EOF\'\nFix it\nEOF\n)"', undefined],
    ['cat > a <<< word\nrm -rf src', undefined],
    ['echo "cat > a <<EOF"\nrm -rf src', undefined],
    ['# cat > a <<EOF\nrm -rf src\nEOF', undefined],
  ])('the command %j', async ([command, stored]) => {
    const chat = conversation();
    await chat.run('Bash', { command });
    expect((await chat.records())[0].input.command).toBe(stored ?? command);
  });
});

describe('storage', () => {
  test.skipIf(process.platform === 'win32')('only the user can read a log', async () => {
    const chat = conversation();
    await chat.begin();
    expect([chat.log(), dirname(chat.log())].map((path) => statSync(path).mode & 0o777)).toEqual([
      0o600, 0o700,
    ]);
  });

  test('a cut-off line costs only itself, and is reported', async () => {
    const chat = conversation();
    await chat.begin();
    appendFileSync(chat.log(), '{"v":1,"time":"20');
    await chat.run('Bash', { command: 'ls' });
    expect(await chat.records()).toHaveLength(3);
    expect(await chat.show()).toContain('Skipped 1 line');
  });

  test('a session id cannot name a path', async () => {
    const chat = conversation();
    await chat.fire('UserPromptSubmit', { prompt: 'Go.', session_id: '../../out' });
    expect(chat.logs()).toEqual([expect.stringMatching(/[\da-f]{16}.[\da-f]{16}\.jsonl$/)]);
  });

  test('a client in a subfolder, or behind a symlink, writes to the same project', async () => {
    const box = createSandbox({ git: true, files: { 'web/a': '' } });
    symlinkSync(box.project, join(box.home, 'link'), 'junction');
    await conversation({ ...box, project: join(box.home, 'link/web') }).begin('From below.');
    expect(await conversation(box).show()).toContain('From below.');
  });

  test('each project is pruned by its own retention', async () => {
    const box = createSandbox({ files: { '../other/a': '' } });
    const other = { ...box, project: box.path('../other') };
    const age = async (chat: ReturnType<typeof conversation>, days: number) => {
      await chat.begin();
      const time = new Date(Date.now() - days * 86_400_000);
      const log = chat.log();
      utimesSync(log, time, time);
      return log;
    };
    const logs = [
      await age(conversation(box, 'kept'), 29),
      await age(conversation(box, 'old'), 31),
      await age(conversation(other, 'brief', { retentionDays: 1 }), 2),
    ];
    await conversation(box, 'new').begin();
    expect(logs.map((log) => existsSync(log))).toEqual([true, false, false]);
    expect(existsSync(dirname(logs[2]!))).toBe(false);
  });
});
