import { existsSync, mkdirSync, readdirSync, statSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import {
  bashPayload,
  createSandbox,
  installPack,
  payloadFor,
  runHandlers,
  runProgram,
  type Sandbox,
} from '@hooks/kit';
import { buildPack } from '@hooks/kit/build';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import which from 'which';
import { PACKS } from '../install/support.ts';
import { checkout } from '../support/index.ts';
import { eventually } from '../support/terminal.ts';
import { typedCommands } from '../whole-set/corpus-sources.ts';
import { guarded, installer, isRunning, objectionIn, verdictOf, withWorker } from './support.ts';

/** Says which process answered, or misbehaves in the worker on request. */
const PROBE = `
import { writeFileSync } from 'node:fs';
import { definePack, deny, tellModel, tellUser } from '@hooks/core';
export default definePack({
  name: 'probe', summary: 'Probes.', onError: 'ask',
  hooks: {
    async beforeBash({ tool_input: { command } }, _, { signal }) {
      const isWorker = process.argv.includes('--worker');
      if (isWorker && command === 'crash') process.exit(3);
      if (command === 'exit') process.exit(0);
      if (isWorker && command === 'spin') for (;;);
      if (command === 'slow') await new Promise((resolve) => setTimeout(resolve, 500));
      if (command === 'wait') {
        writeFileSync('waiting', '');
        await new Promise((resolve) => signal.addEventListener('abort', resolve));
        writeFileSync('aborted', '');
      }
      return deny(command + (isWorker ? ' warm' : ' cold'));
    },
    stop: {
      warm: async ({ last_assistant_message }) => !last_assistant_message.startsWith('work'),
      run(input, _, { defer }) {
        defer(() => { throw new Error('late'); });
        return tellUser(input.last_assistant_message + (process.argv.includes('--worker') ? ' warm' : ' cold'));
      },
    },
    postToolUse: ({ tool_response }) => tellModel(JSON.stringify(tool_response).length + (process.argv.includes('--worker') ? ' warm' : ' cold')),
  },
});`;

describe.skipIf(process.platform === 'win32')('the worker', () => {
  let probe: string;
  beforeAll(async () => {
    const files = {
      'package.json': '{"name":"probe","version":"1.0.0","type":"module"}',
      'src/index.ts': PROBE,
    };
    const pack = createSandbox({ files });
    symlinkSync(join(checkout, 'apps/e2e/node_modules'), pack.path('node_modules'));
    await buildPack((probe = pack.project));
  });

  async function probed(prepare?: (box: Sandbox) => void) {
    const box = createSandbox({ git: true, name: "it's $a 店" });
    installPack(box, probe);
    prepare?.(box);
    const worker = await withWorker(box);
    const say = async (command: string) =>
      objectionIn(
        await runHandlers(box, bashPayload(box, command), worker),
      )[0]?.permissionDecisionReason.split('\n')[0];
    return { box, say, ...worker };
  }

  test('takes an exit for a failure, and not for a pass', async () => {
    const { say } = await probed();
    expect(await say('exit')).toContain(
      'probe could not check this call: it called process.exit()',
    );
  });

  test('answers any text, large output too, in a folder that only its user can enter', async () => {
    const { box, say, dir, env } = await probed();
    const text = `a  'b' "c" \\n %s $x \\\\ 店 😀`;
    expect(await say(text)).toBe(`${text} warm`);
    const fields = {
      tool_name: 'Bash',
      tool_input: { command: 'a' },
      tool_response: '文'.repeat(1e6),
    };
    const [answer] = await runHandlers(box, payloadFor(box, 'PostToolUse', fields), { env });
    expect(answer?.stdout).toContain('1000002 warm');
    expect(statSync(dir).mode & 0o077).toBe(0);
  });

  test('answers a Stop only if every handler agrees, and hands on any text', async () => {
    const { box, env } = await probed();
    const stop = async (last_assistant_message: string) => {
      const payload = payloadFor(box, 'Stop', { stop_hook_active: false, last_assistant_message });
      return (await runHandlers(box, payload, { env }))[0]?.output?.['systemMessage'];
    };
    const text = '$HOME `a` $(a) \\n \\\\ "店"\nEOF\n.';
    expect(await stop(text)).toBe(`${text} warm\nprobe failed: late`);
    expect(await stop(`work ${text}`)).toBe(`work ${text} cold\nprobe failed: late`);
  });

  test('answers an idle Stop with all packs, and leaves one with changes to a process of its own', async () => {
    const box = await guarded(...PACKS.filter((name) => name !== 'stop-until-done'));
    box.write({
      '.claude/hook-packs.local.json': '{"smart-commit":{"model":false}}',
      [join(box.home, 'note.cjs')]:
        `if (process.argv.includes('Stop')) require('fs').writeFileSync(__dirname + '/cold', '');`,
    });
    box.git('switch', '-qc', 'feature');
    const env = {
      ...(await withWorker(box)).env,
      NODE_OPTIONS: `-r "${join(box.home, 'note.cjs')}"`,
    };
    const isColdAfter = async (prompt_id: string, work: () => void) => {
      const fire = (event: Parameters<typeof payloadFor>[1], fields: object) =>
        runHandlers(box, payloadFor(box, event, { prompt_id, ...fields }), { env });
      const call = {
        tool_name: 'Bash',
        tool_input: { command: 'make a.txt' },
        tool_use_id: prompt_id,
      };
      await fire('UserPromptSubmit', { prompt: 'Go.' });
      await fire('PreToolUse', call);
      work();
      await fire('PostToolUse', { ...call, tool_response: { stdout: '' } });
      await fire('Stop', { stop_hook_active: false });
      return box.exists(join(box.home, 'cold'));
    };
    expect(await isColdAfter('first', () => {})).toBe(false);
    expect(await isColdAfter('second', () => box.write({ 'a.txt': 'New\n' }))).toBe(true);
    expect(box.git('ls-tree', '--name-only', 'HEAD', 'a.txt')).toBe('a.txt');
  });

  test('gives each of twelve calls at once its own answer', async () => {
    const { say } = await probed();
    const words = Array.from({ length: 12 }, (_, at) => `call${at}`);
    expect((await Promise.all(words.map(say))).map((text) => text?.split(' ')[0])).toEqual(words);
    await eventually(async () => expect(await say('later')).toBe('later warm'));
  });

  test.concurrent.for(['SIGKILL', 'SIGSTOP', 'crash', 'spin'])(
    'costs only time after %s, and is replaced',
    async (fault, { onTestFinished }) => {
      const box = createSandbox({ git: true });
      installPack(box, probe);
      const { env, pid, worker } = await withWorker(box, onTestFinished);
      if (fault.startsWith('SIG')) process.kill(pid, fault);
      const [objection] = objectionIn(await runHandlers(box, bashPayload(box, fault), { env }));
      expect(objection?.permissionDecisionReason).toContain(`${fault} cold`);
      await worker(pid);
      expect(isRunning(pid)).toBe(false);
    },
  );

  test('stops the work of a call that the client has given up', async () => {
    const { box, env } = await probed();
    const onStart = (relay: { kill: () => void }) =>
      void eventually(() => expect(box.exists('waiting')).toBe(true)).then(() => relay.kill());
    await runHandlers(box, bashPayload(box, 'wait'), { env, onStart });
    await eventually(() => expect(box.exists('aborted')).toBe(true));
  });

  test('ends with its client', async () => {
    const { client, pid, dir } = await probed();
    client.kill('SIGKILL');
    await eventually(() => expect([isRunning(pid), existsSync(dir)]).toEqual([false, false]));
  });

  describe('without FIFOs', () => {
    const withoutFifos = (box: Sandbox) => {
      box.env.PATH = join(box.home, 'bin');
      mkdirSync(box.env.PATH);
      for (const name of ['node', 'sh', 'sleep', 'git', 'cat'])
        symlinkSync(which.sync(name), join(box.env.PATH, name));
    };

    test('answers quick and slow calls, many at once, and costs only time when killed', async () => {
      const { say, dir, pid } = await probed(withoutFifos);
      const words = [`a 'b' \\n %s 店`, 'slow', ...Array.from({ length: 10 }, (_, at) => `c${at}`)];
      expect(await Promise.all(words.map(say))).toEqual(words.map((word) => `${word} warm`));
      expect(statSync(`${dir}.answers`).mode & 0o077).toBe(0);
      expect(readdirSync(join(dir, 'requests'))).toEqual([]);
      process.kill(pid, 'SIGKILL');
      expect(await say('b')).toBe('b cold');
    });

    test('costs only time if it dies with the call in hand', async () => {
      expect(await (await probed(withoutFifos)).say('crash')).toBe('crash cold');
    });

    test('is reached by the launcher, as from PowerShell, and hears when that is ended', async () => {
      const { box, env } = await probed(withoutFifos);
      const hooks = box.path('.claude/hooks');
      const argv = [process.execPath, `${hooks}/host/host.cjs`, '--hook', 'PreToolUse', hooks];
      const run = (command: string, more = {}) =>
        runProgram(box, argv, { env, stdin: JSON.stringify(bashPayload(box, command)), ...more });
      expect((await run('a')).stdout).toContain('a warm');
      const onStart = (launcher: { kill: () => void }) =>
        void eventually(() => expect(box.exists('waiting')).toBe(true)).then(() => launcher.kill());
      await run('wait', { onStart });
      await eventually(() => expect(box.exists('aborted')).toBe(true));
    });
  });

  test('follows an install, a change of options and a removal from the next call', async () => {
    const box = await guarded('guard-push');
    const { env } = await withWorker(box);
    const verdict = () => verdictOf(box, 'rm -rf docs', {}, env);
    expect(await verdict()).toBe('pass');
    await installer(box, 'guard-rm');
    expect(await verdict()).toBe('ask');
    for (const [options, expected] of [
      [{ protect: ['docs'] }, 'deny'],
      [{ enabled: false }, 'pass'],
      [{}, 'ask'],
    ] as const) {
      box.write({ '.claude/hook-packs.json': JSON.stringify({ 'guard-rm': options }) });
      expect(await verdict()).toBe(expected);
    }
    await installer(box, 'remove', 'guard-rm');
    expect(await verdict()).toBe('pass');
  });

  test('gives the answers of a cold process while the project changes', async () => {
    const box = await guarded(...PACKS.filter((name) => name.startsWith('guard-')));
    const { env, pid } = await withWorker(box);
    const commands = [
      ...typedCommands('monorepo', '!'),
      ...typedCommands('monorepo', '$').slice(0, 20),
    ].map(({ command }) => command);
    const changes = [
      ...['localhost', 'prod.example.invalid'].map(
        (host) => () => box.write({ '.env': `DATABASE_URL=postgres://app@${host}/shop\n` }),
      ),
      () => box.write({ 'src/new.ts': 'Unsaved\n' }),
      () => box.git('commit', '-qam', 'Work', '--allow-empty'),
      () => box.git('add', 'docs', 'src'),
      () => box.write({ '.claude/hook-packs.json': '{"guard-rm":{"protect":["src"]}}' }),
      () => box.write({ '.claude/hook-packs.json': '{}' }),
    ];
    const command = fc.oneof(
      fc.constantFrom(...commands),
      fc.constantFrom('rm -rf src', 'rm -r docs', 'cat .env', 'git reset --hard'),
    );
    let objections = 0;
    for (const [change, text] of fc.sample(fc.tuple(fc.constantFrom(...changes), command), {
      seed: 1,
      numRuns: 30,
    })) {
      change();
      const said = async (given: object, session_id: string) => {
        const answers = await runHandlers(box, bashPayload(box, text, { session_id }), given);
        // Each question takes a snapshot with an id of its own.
        return answers.map(({ stdout }) => stdout.replace(/undo \w+/, 'undo')).join();
      };
      const warm = await said({ env }, 'warm');
      expect(warm, text).toBe(await said({}, 'cold'));
      if (warm) objections++;
    }
    expect(objections).toBeGreaterThan(5);
    expect(isRunning(pid)).toBe(true);
  });
});
