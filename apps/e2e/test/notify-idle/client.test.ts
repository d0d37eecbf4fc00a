import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, payloadFor, runHook } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { serve, startService } from '../../../../packages/notify-idle/test/services.ts';
import { bash, claude, installPacks } from '../support/index.ts';
import { eventually, hasTmux } from '../support/terminal.ts';
import { openClient } from '../support/interactive.ts';

function project(options = {}) {
  const files = { '.claude/hook-packs.local.json': JSON.stringify({ 'notify-idle': options }) };
  const box = createSandbox({ git: true, files });
  installPacks(box, 'notify-idle');
  return box;
}

const failuresIn = (box) =>
  readdirSync(join(box.home, '.local/state/hook-packs/notify-idle/failures'));
const RATE_LIMIT = { status: 429, errorType: 'rate_limit_error' };
const NO_RETRY = { CLAUDE_CODE_MAX_RETRIES: '0' };

test('claude -p alerts on an API error, although it exits at once', async () => {
  const slack = await startService('slack');
  await claude(project({ channels: [slack.channel()] }), { turns: [RATE_LIMIT], env: NO_RETRY });
  await eventually(() =>
    expect(slack.shown).toEqual(['Claude in shop (main)\nStopped on an API error']),
  );
});

test('claude -p alerts on a long turn, and its output stays clean', async () => {
  const slack = await startService('slack');
  const box = project({ longTurnSeconds: 0, channels: [{ ...slack.channel(), detail: true }] });
  const { stdout } = await claude(box, { turns: ['Shipped.'] });
  await eventually(() =>
    expect(slack.shown).toEqual(['Claude in shop (main)\nHas finished: Shipped.']),
  );
  expect(stdout).not.toContain('\u001b');
});

test('a silent channel holds up nothing, and is reported once', async () => {
  let isHeld = true;
  const silent = await serve((_, response) => response.on('close', () => (isHeld = false)));
  const slack = await startService('slack');
  const box = project({ channels: [{ type: 'discord', url: silent.url }, slack.channel()] });
  const script = box.path('.claude/hooks/notify-idle/hook.cjs');
  const fire = async (event, fields) =>
    (await runHook(box, script, payloadFor(box, event, fields))).output;

  const copies = [1, 2, 3].map(() =>
    fire('Notification', { notification_type: 'permission_prompt' }),
  );
  expect((await Promise.all(copies)).filter(Boolean)).toHaveLength(1);
  await eventually(() => expect(slack.shown).toHaveLength(1));
  expect(isHeld).toBe(true);

  await eventually(() => expect(failuresIn(box)).toEqual([expect.stringMatching(/json$/)]));
  expect((await fire('UserPromptSubmit', {})).systemMessage).toContain(
    'discord: no answer within 4 s',
  );
  expect(await fire('Stop', {})).toBeUndefined();
});

describe.skipIf(!hasTmux)('the interactive client', () => {
  test('writes each alert to its terminal, and shows a failed channel', async () => {
    const feishu = await startService('feishu');
    const box = project({ channels: [feishu.channel('wrong0key')] });
    const turns = [bash('touch made'), 'Made it.', RATE_LIMIT];
    const client = await openClient(box, { turns }, { ...NO_RETRY, TERM: 'xterm-kitty' });
    const alerts = () =>
      client
        .written()
        .split(':p=body;')
        .slice(1)
        .map((rest) => rest.split(/\p{Cc}/u)[0]);

    await client.submit('Make it');
    await eventually(() => expect(alerts()).toEqual(['Needs your permission: touch made']));
    await eventually(() => expect(failuresIn(box)).toHaveLength(1));
    client.press('Enter');
    await eventually(() =>
      expect(client.screen()).toContain('feishu: HTTP 200 19021 sign match fail'),
    );
    await eventually(() => expect(alerts()[1]).toBe('Is waiting for you: Made it.'));

    await client.submit('Once more');
    await eventually(() => expect(alerts()[2]).toMatch(/^Stopped on an API error: .*429/));
    expect(alerts()).toHaveLength(3);
  });
});
