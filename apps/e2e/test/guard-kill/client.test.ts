import { spawn } from 'node:child_process';
import { chmodSync } from 'node:fs';
import { createSandbox, toldToModel } from '@hooks/kit';
import { expect, onTestFinished, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';

test.runIf(process.platform === 'linux')(
  "the real client's own processes are told from the user's",
  async () => {
    // It stands in for kill, so that no signal is sent whatever the hook says.
    const box = createSandbox({
      git: true,
      files: { 'bin/kill': '#!/bin/sh\necho "$1" >> ran.txt\n' },
    });
    chmodSync(box.path('bin/kill'), 0o755);
    installPacks(box, 'guard-kill');
    const users = spawn('cat', { cwd: box.home, env: box.env });
    onTestFinished(() => void users.stdin.end());

    // The server runs outside the project, and ends with this test's own process.
    const server = `(cd ~ && exec tail --pid=${users.pid} -f /dev/null) >/dev/null 2>&1 & echo $! > own.pid`;
    const { requests } = await claude(box, {
      turns: [
        bash(server),
        bash('bin/kill $(cat own.pid)'),
        bash(`bin/kill ${users.pid}`),
        bash('bin/kill $PPID'),
        bash(`bin/kill ${process.pid}`),
      ],
    });

    const told = requests.map(toldToModel).join('\n');
    expect(box.read('ran.txt')).toBe(box.read('own.pid'));
    expect(told).toContain(`outside this conversation and project: cat (${users.pid}`);
    expect(told).toContain('which runs this conversation');
    expect(told).toContain('which this conversation runs inside');
  },
);
