import { mkdirSync, rmSync } from 'node:fs';
import { createSandbox, payloadFor } from '@hooks/kit';
import { expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { hasWine, onWindows, windowsNode } from './wine.ts';

const INSTALLER = onWindows(`${checkout}/apps/install/dist/cli.cjs`);
const HOOK = '.claude/hooks/guard-rm/hook.cjs';

test.skipIf(!hasWine)(
  'install, a guard and undo on Windows, under a path that is not ASCII',
  { timeout: 300_000 },
  async () => {
    const parent = createSandbox().path('张三');
    mkdirSync(parent);
    const files = { 'package.json': '{}', '.env.local': 'PORT=1', 'notes/计划.md': 'plan' };
    const box = createSandbox({ parent, name: 'José shop', files });
    const node = (args, input?) => windowsNode(box, args, input);
    const judge = async (command) => {
      const call = {
        tool_name: 'PowerShell',
        tool_input: { command },
        cwd: onWindows(box.project),
      };
      const { stdout, stderr } = await node(
        [HOOK],
        JSON.stringify(payloadFor(box, 'PreToolUse', call)),
      );
      expect(stderr).toBe('');
      return stdout && JSON.parse(stdout).hookSpecificOutput;
    };

    // The second run replaces what the first one copied.
    expect(await node([INSTALLER, 'guard-rm'])).toMatchObject({ exitCode: 0, stderr: '' });
    expect(await node([INSTALLER, 'guard-rm', 'guard-rules'])).toMatchObject({
      exitCode: 0,
      stderr: '',
    });

    expect(await judge('Get-ChildItem notes')).toBe('');
    expect(await judge(`Remove-Item -Recurse '\\\\?\\${onWindows(box.home)}'`)).toMatchObject({
      permissionDecision: 'deny',
    });
    expect(await judge('Remove-Item -Recurse *.local, notes')).toMatchObject({
      permissionDecision: 'ask',
      permissionDecisionReason: expect.stringContaining('.env.local'),
    });

    for (const path of ['.env.local', 'notes']) rmSync(box.path(path), { recursive: true });
    expect(await node([HOOK, 'undo'])).toMatchObject({ exitCode: 0, stderr: '' });
    expect([box.read('.env.local'), box.read('notes/计划.md')]).toEqual(['PORT=1', 'plan']);

    expect(await node([INSTALLER, 'remove', 'guard-rm', 'guard-rules'])).toMatchObject({
      exitCode: 0,
      stderr: '',
    });
    expect(box.exists(HOOK)).toBe(false);
  },
);

test.skipIf(!hasWine)('state is written over a file that a reader has open', async () => {
  const box = createSandbox({
    files: {
      'state.json': 'old',
      'write.mjs': `import { once } from 'node:events';
        import { pathToFileURL } from 'node:url';
        import { Worker } from 'node:worker_threads';
        const { writePrivate } = await import(pathToFileURL(process.argv[2]));
        const holds = \`const file = require('fs').openSync('state.json');
          require('worker_threads').parentPort.postMessage('open');
          setTimeout(() => require('fs').closeSync(file), 30);\`;
        await once(new Worker(holds, { eval: true }), 'message');
        writePrivate('state.json', 'new');`,
    },
  });
  const state = onWindows(`${checkout}/packages/core/dist/storage/state.js`);
  expect(await windowsNode(box, ['write.mjs', state])).toMatchObject({ exitCode: 0, stderr: '' });
  expect(box.read('state.json')).toBe('new');
});
