import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientEnv, startMockApi, type ClientSetup, type Sandbox } from '@hooks/kit';
import { expect, onTestFinished } from 'vitest';
import { client } from './index.ts';
import { eventually, openTerminal } from './terminal.ts';

/** The interactive client in a terminal of its own, against a scripted model. */
export async function openClient(
  box: Sandbox,
  script: ClientSetup,
  env: Record<string, string> = {},
) {
  const api = await startMockApi(script);
  const raw = join(box.home, 'terminal.raw');
  box.write({
    [raw]: '',
    [join(box.home, '.claude/.claude.json')]: JSON.stringify({
      hasCompletedOnboarding: true,
      customApiKeyResponses: { approved: ['dummy'] },
      projects: { [box.project]: { hasTrustDialogAccepted: true } },
      preferredNotifChannel: 'notifications_disabled',
      messageIdleNotifThresholdMs: 2000,
    }),
  });
  const variables = Object.entries({ ...clientEnv(box, api.url), ...env }).map((pair) =>
    pair.join('='),
  );
  // The client is to see a plain terminal, not the tmux that stands in for one.
  const command = [
    'env',
    '-u',
    'TMUX',
    '-u',
    'TERM_PROGRAM',
    'TERM=xterm-256color',
    ...variables,
    client,
  ];
  const { tmux, screen, press } = openTerminal(box, [
    ...command,
    '--permission-mode',
    'default',
    ...(script.args ?? []),
  ]);
  onTestFinished(() => api.close());
  tmux('pipe-pane', `cat >> '${raw}'`);
  await eventually(() => expect(screen()).toContain('❯'));
  return {
    screen,
    /** Every byte that the client wrote to its terminal. */
    written: () => readFileSync(raw, 'utf8'),
    submit: async (prompt: string) => {
      tmux('send-keys', '-l', prompt);
      await eventually(() => expect(screen()).toContain(prompt));
      tmux('send-keys', 'Enter');
    },
    press,
  };
}
