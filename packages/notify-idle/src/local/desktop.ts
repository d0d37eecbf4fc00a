import { accessSync, chmodSync, constants } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import { messageOf, type Context } from '@hooks/core';
import { escapeMarkup } from '../escape.ts';
import { oneLine } from '../one-line.ts';
import type { Outcome } from '../outcome.ts';

type NodeNotifier = typeof import('node-notifier');

const PATIENCE_MS = 2000;

const MAC_PROGRAM = 'vendor/mac.noindex/terminal-notifier.app/Contents/MacOS/terminal-notifier';
const WINDOWS_PROGRAM = 'vendor/snoreToast/snoretoast-x64.exe';

/** Why a desktop notification would not reach the user from here, if so. */
export function desktopObstacle({ extra, env }: Context): string | undefined {
  if (env['SSH_CONNECTION'] || env['SSH_TTY']) return 'this is an SSH session';
  const needsDisplay = !['darwin', 'win32'].includes(process.platform) && !env['WSL_DISTRO_NAME'];
  if (needsDisplay && !env['DISPLAY'] && !env['WAYLAND_DISPLAY']) return 'there is no display';
  if (extra('node-notifier')) return undefined;
  return 'node-notifier is not on this machine; npx @hooks/install notify-idle adds it';
}

export async function showOnDesktop(
  title: string,
  body: string,
  context: Context,
): Promise<Outcome> {
  const obstacle = desktopObstacle(context);
  if (obstacle !== undefined) return { ok: false, answer: obstacle };
  try {
    await notify(context.extra('node-notifier') ?? '', title, body);
    return { ok: true, answer: 'shown' };
  } catch (error) {
    return { ok: false, answer: oneLine(messageOf(error)) };
  }
}

function notify(dir: string, title: string, body: string): Promise<void> {
  const library = createRequire(join(dir, 'package.json'))('node-notifier') as NodeNotifier;
  const isToast = library.Notification === library.WindowsToaster;
  const isMac = library.Notification === library.NotificationCenter;
  const customPath = join(dir, isMac ? MAC_PROGRAM : WINDOWS_PROGRAM);
  if (isToast || isMac) makeRunnable(customPath);
  const message = isToast || isMac ? body : escapeForNotifySend(body);

  return new Promise((resolve, reject) => {
    // The Windows program stays until its toast is gone; any other that stays is stuck.
    const late = (): void =>
      isToast ? resolve() : reject(new Error('the desktop did not answer'));
    const timer = setTimeout(late, PATIENCE_MS);
    // The fallback would open a socket to Growl.
    const notifier = new library.Notification({ withFallback: false, customPath });
    notifier.notify({ title, message, sound: true, 'app-name': 'Claude Code' }, (error) => {
      clearTimeout(timer);
      // A mere warning on stderr comes as a string.
      if (error instanceof Error) reject(causeOf(error));
      else resolve();
    });
  });
}

/** Packing can drop the mode, and node-notifier takes a toaster that cannot start for a success. */
function makeRunnable(program: string): void {
  try {
    accessSync(program, constants.X_OK);
  } catch {
    chmodSync(program, 0o755);
  }
}

/** notify-send expands backslash escapes in the body, and the daemon then reads it as markup. */
function escapeForNotifySend(text: string): string {
  return escapeMarkup(text).replaceAll('\\', '\\\\');
}

/** A failed program's error starts with its whole command line. */
function causeOf(error: Error): Error {
  return new Error(error.message.replace(/^Command failed: .*\n(?=.)/, ''));
}
