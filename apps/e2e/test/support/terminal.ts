import { execFileSync, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import type { Sandbox } from '@hooks/kit';
import { onTestFinished, vi } from 'vitest';

export const hasTmux = spawnSync('tmux', ['-V']).status === 0;

export const eventually = <Value>(check: () => Value) =>
  vi.waitFor(check, { timeout: 90_000, interval: 200 });

/** Runs a program in a real terminal, which closes with the test. */
export function openTerminal(box: Sandbox, command: string[]) {
  const options = { cwd: box.project, env: box.env, encoding: 'utf8' } as const;
  const tmux = (...args: string[]) =>
    execFileSync('tmux', ['-u', '-S', join(box.home, 'tmux'), ...args], options);
  tmux('new-session', '-d', '-x', '160', '-y', '50', ...command);
  onTestFinished(() => void tmux('kill-server'));
  return {
    tmux,
    screen: () => tmux('capture-pane', '-p', '-J'),
    press: (key: string) => void tmux('send-keys', key),
  };
}
