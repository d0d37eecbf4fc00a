import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { clientEnv, startMockApi, type ClientSetup, type Sandbox } from '@hooks/kit';
import { expect, onTestFinished, vi } from 'vitest';
import { client } from '../support/index.ts';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

export const eventually = <Value>(check: () => Value) =>
  vi.waitFor(check, { timeout: 90_000, interval: 200 });

/** The interactive client in a terminal of its own, against a scripted model. */
export async function openClient(
  box: Sandbox,
  script: ClientSetup,
  env: Record<string, string> = {},
) {
  const api = await startMockApi(script);
  const raw = join(box.home, 'terminal.raw');
  const options = { cwd: box.project, env: box.env, encoding: 'utf8' } as const;
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', join(box.home, 'tmux'), ...args], options);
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
  tmux('new-session', '-d', '-x', '160', '-y', '50', ...command, '--permission-mode', 'default');
  onTestFinished(() => {
    tmux('kill-server');
    api.close();
  });
  tmux('pipe-pane', `cat >> '${raw}'`);
  const screen = () => tmux('capture-pane', '-p', '-J');
  await eventually(() => expect(screen()).toContain('❯'));
  return {
    screen,
    /** Every byte that the client wrote to its terminal. */
    written: () => readFileSync(raw, 'utf8'),
    async submit(prompt: string) {
      tmux('send-keys', '-l', prompt);
      await eventually(() => expect(screen()).toContain(prompt));
      tmux('send-keys', 'Enter');
    },
    press: (key: string) => void tmux('send-keys', key),
  };
}
