import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, payloadFor, runHook, runProgram } from '@hooks/kit';
import { describe, expect, onTestFinished, test } from 'vitest';
import { installPacks } from '../support/index.ts';
import { eventually } from '../support/terminal.ts';

const hasDesktop =
  spawnSync('sh', ['-c', 'type Xvfb && type dunst && type notify-send && type dbus-daemon'])
    .status === 0;

function project() {
  const box = createSandbox({ git: true });
  installPacks(box, 'notify-idle');
  const script = box.path('.claude/hooks/notify-idle/hook.cjs');
  const fire = async (event, fields) =>
    (await runHook(box, script, payloadFor(box, event, fields))).output;
  async function askFor(command) {
    await fire('PermissionRequest', { tool_name: 'Bash', tool_input: { command } });
    return fire('Notification', { notification_type: 'permission_prompt' });
  }
  return { box, script, askFor };
}

/** Gives the box a display, a session bus and a notification daemon of its own. */
async function startDesktop(box) {
  const start = (program, ...args) => {
    const child = spawn(program, args, { env: box.env, stdio: ['ignore', 'pipe', 'ignore'] });
    onTestFinished(() => void child.kill());
    return child;
  };
  const firstLine = async (child) => String((await once(child.stdout, 'data'))[0]).trim();
  box.env.LANG = 'C.UTF-8';
  box.env.DISPLAY = `:${await firstLine(start('Xvfb', '-displayfd', '1', '-nolisten', 'tcp'))}`;
  const address = `--address=unix:path=${join(box.home, 'bus')}`;
  box.env.DBUS_SESSION_BUS_ADDRESS = await firstLine(
    start('dbus-daemon', '--session', '--print-address', address),
  );
  start('dunst');
  const dunstctl = (...args) =>
    execFileSync('dunstctl', args, { env: box.env, stdio: 'pipe' }).toString();
  await eventually(() => dunstctl('is-paused'));
  return () => {
    dunstctl('close-all');
    return JSON.parse(dunstctl('history')).data[0].map(({ summary, body }) => [
      summary.data,
      body.data,
    ]);
  };
}

describe.skipIf(!hasDesktop)('on a real desktop', () => {
  test('the alert is shown as plain text, and not in the terminal too', async () => {
    const { box, askFor } = project();
    const shown = await startDesktop(box);
    expect(await askFor(String.raw`echo "<b>$(touch made)</b>" \033 && 构建`)).toBeUndefined();
    expect(shown()).toEqual([
      [
        'Claude in shop (main)',
        String.raw`Needs your permission: echo "&lt;b&gt;$(touch made)&lt;/b&gt;" \033 &amp;&amp; 构建`,
      ],
    ]);
    expect(box.exists('made')).toBe(false);
  });

  test('over SSH it goes to the terminal', async () => {
    const { box, askFor } = project();
    const shown = await startDesktop(box);
    box.env.SSH_CONNECTION = '127.0.0.1 1 127.0.0.1 22';
    expect((await askFor('ls')).terminalSequence).toContain('Needs your permission: ls');
    expect(shown()).toEqual([]);
  });
});

describe.runIf(process.platform === 'linux')('a desktop that fails', () => {
  test.for([
    [undefined, 'not found: notify-send'],
    ['echo "No daemon" >&2; exit 1', 'No daemon'],
    ['exec /bin/sleep 4', 'the desktop did not answer'],
  ])('%s: the terminal stands in, and test says why', async ([program, cause]) => {
    const { box, script, askFor } = project();
    Object.assign(box.env, { DISPLAY: 'none', PATH: box.path('bin') });
    if (program) {
      box.write({ 'bin/notify-send': `#!/bin/sh\n${program}\n` });
      chmodSync(box.path('bin/notify-send'), 0o755);
    }
    expect((await askFor('ls')).terminalSequence).toContain('Needs your permission: ls');
    const { stdout, exitCode } = await runProgram(box, [process.execPath, script, 'test']);
    expect(stdout).toContain(`failed   ${cause}`);
    expect(exitCode).toBe(1);
  });

  test("a teammate's clone, without node-notifier, uses the terminal", async () => {
    const { box, askFor } = project();
    Object.assign(box.env, { DISPLAY: 'none' });
    rmSync(join(box.home, '.local/share'), { recursive: true });
    expect((await askFor('ls')).terminalSequence).toContain('Needs your permission: ls');
  });
});

// The real node-notifier, told that it is elsewhere, with a script in place of its program.
describe.runIf(process.platform === 'linux' && process.arch === 'x64').for([
  ['Darwin', '23.0.0', 'mac.noindex/terminal-notifier.app/Contents/MacOS/terminal-notifier'],
  ['Windows_NT', '10.0.22000', 'snoreToast/snoretoast-x64.exe'],
])('posing as %s', ([type, release, name]) => {
  function posing() {
    const { box, askFor } = project();
    const program = join(
      box.home,
      '.local/share/hook-packs/notify-idle/node_modules/node-notifier/vendor',
      name,
    );
    box.write({
      'pose.cjs': `Object.assign(require('os'), { type: () => '${type}', release: () => '${release}' });`,
    });
    Object.assign(box.env, { DISPLAY: 'none', NODE_OPTIONS: '--require ./pose.cjs' });
    rmSync(program);
    return { box, askFor, program };
  }

  test('its program runs, although packing took its mode', async () => {
    const { box, askFor, program } = posing();
    box.write({ [program]: '#!/bin/sh\necho "$@" > shown' });
    expect(await askFor('a && b')).toBeUndefined();
    expect(box.read('shown')).toContain('Needs your permission: a && b');
  });

  test('without its program, the terminal stands in', async () => {
    expect((await posing().askFor('ls')).terminalSequence).toContain('Needs your permission: ls');
  });
});
