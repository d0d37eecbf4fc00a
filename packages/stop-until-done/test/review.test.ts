import { chmodSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { definePack, keepWorking } from '@hooks/core';
import { createSandbox, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

/** A conversation with a script in place of `claude`. */
function setUp(options = {}) {
  const box = createSandbox({ files: { '.env': 'API_TOKEN=q8Zr4TnW1xLp7Ks2Vb9d' } });
  const [judge, asked] = [join(box.home, 'bin/claude'), join(box.home, 'asked')];
  box.env.PATH = join(box.home, 'bin') + delimiter + box.env.PATH;
  const fire = (event, fields, others = []) =>
    runEvent([pack, ...others], event, fields, { box, options });
  return {
    box,
    fire,
    asked: () => box.exists(asked) && box.read(asked),
    prompt: (prompt, source?) => fire('UserPromptSubmit', { prompt, source }),
    stop: async (reply, others?) => {
      box.write({ [judge]: `#!/bin/sh\ncat > ~/asked\necho '${reply}'\n` });
      chmodSync(judge, 0o755);
      const fields = { stop_hook_active: false, last_assistant_message: 'All done.' };
      const verdicts = await fire('Stop', fields, others);
      return verdicts.map(({ kind, outcome, holds }) => (holds ? 'holds' : (outcome ?? kind)));
    },
  };
}
const remains = (reason) => JSON.stringify({ ok: false, reason });

test('the judge sees the request, the calls and the reply, and no secret is sent or stored', async () => {
  const { box, fire, prompt, stop, asked } = setUp();
  await prompt('Add tax, with q8Zr4TnW1xLp7Ks2Vb9d.');
  const call = { tool_name: 'Bash', tool_use_id: 'a', tool_input: { command: 'make tax' } };
  await fire('PostToolUseFailure', { ...call, error: 'no' });
  expect(await stop('```json\n{"ok": true}\n```')).toEqual(['passed']);
  expect(asked()).toMatch(/Add tax[^]*<failed-call>\nBash\ncommand: make tax[^]*All done/);
  const state = join(box.home, '.local/state/hook-packs/stop-until-done');
  expect(asked() + box.read(join(state, readdirSync(state)[0]))).not.toContain('q8Zr4');
});

test('the agent is sent back twice for a prompt, and never twice for one thing', async () => {
  const { prompt, stop } = setUp();
  await prompt('Go.');
  expect(await stop(remains('A'))).toEqual(['holds', 'keepWorking']);
  expect(await stop(remains('B'))).toEqual(['holds', 'keepWorking']);
  await prompt('A task has ended.', 'system');
  expect(await stop(remains('C'))).toEqual(['holds', 'tellUser']);
  await prompt('Go on.');
  expect(await stop(remains('C'))).toEqual(['holds', 'keepWorking']);
  expect(await stop(remains('C'))).toEqual(['holds', 'tellUser']);
});

test('a judge with no verdict holds nothing back, and the user hears of it once', async () => {
  const { prompt, stop } = setUp();
  await prompt('Go.');
  expect([await stop('Sure!'), await stop('Sure!')]).toEqual([
    ['skipped', 'tellUser'],
    ['skipped'],
  ]);
});

test('no model is asked when the tests send the agent back, or the client judges', async () => {
  const hooks = { stop: { stage: 'test', run: () => keepWorking('Red.') } };
  const gated = setUp();
  await gated.prompt('Go.');
  await gated.stop(remains('A'), [definePack({ name: 'gate', summary: '', hooks })]);
  const own = setUp({ handler: 'prompt' });
  await own.prompt('Go.');
  expect([await own.stop(remains('A')), own.asked(), gated.asked()]).toEqual([[], false, false]);
});
