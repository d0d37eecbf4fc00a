import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { finished } from 'node:stream/promises';
import { messageOf, terminal, type Context, type VerdictOf } from '@hooks/core';
import { bodyOf, type Alert } from './alert.ts';
import type { Job } from './channels/sender.ts';
import { showOnDesktop } from './local/desktop.ts';
import { terminalSequence } from './local/terminal.ts';
import { rememberFailure } from './memory.ts';
import type { Options } from './options.ts';

export type Delivered = VerdictOf<'terminal'>[];

export async function deliver(
  alert: Alert,
  options: Options,
  context: Context,
): Promise<Delivered> {
  const { channels } = options;
  if (channels.length > 0) {
    await sendInBackground({ alert, channels }, context).catch((error: unknown) =>
      rememberFailure('sender', `The sender did not start: ${messageOf(error)}`),
    );
  }
  const body = bodyOf(alert);
  const shown = options.desktop && (await showOnDesktop(alert.title, body, context)).ok;
  return shown || !options.terminal
    ? []
    : [terminal(terminalSequence(alert.title, body, context.env))];
}

/** A process of its own keeps the agent from waiting, and outlives a `claude -p` that exits. */
async function sendInBackground(job: Job, { packDir }: Context): Promise<void> {
  const sender = spawn(process.execPath, [join(packDir, 'send.cjs')], {
    // On Windows a process holds on to its directory.
    cwd: tmpdir(),
    detached: true,
    windowsHide: true,
    // Through stdin, since any user can read a process's arguments.
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  sender.unref();
  await once(sender, 'spawn');
  await finished(sender.stdin.end(JSON.stringify(job)), { readable: false });
}
