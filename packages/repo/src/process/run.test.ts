import { spawnSync } from 'node:child_process';
import { createSandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { runProcess, runShell } from './run.ts';

const node = (script, options?, ...args) =>
  runProcess(process.execPath, ['-e', script, ...args], options);
/** A zombie has ended, although it can still be signalled. */
const isRunning = (pid) =>
  /^[^Z]/.test(spawnSync('ps', ['-o', 'stat=', '-p', pid]).stdout.toString().trim());

test('arguments and input stay text', async () => {
  const script = 'console.log(process.argv[1] + fs.readFileSync(0)); process.exitCode = 3';
  expect(await node(script, { input: '文' }, '$(x) "; *')).toMatchObject({
    ending: 'exited',
    ok: false,
    exitCode: 3,
    stdout: '$(x) "; *文\n',
  });
});

test('a missing program or folder is a result', async () => {
  expect(await runProcess('no-such-program', [])).toMatchObject({
    ending: 'notStarted',
    ok: false,
  });
  expect(await node('', { cwd: '/no/such/folder' })).toMatchObject({ ending: 'notStarted' });
  expect(await node('', { cwd: import.meta.filename })).toMatchObject({ ending: 'notStarted' });
});

test('output is bounded', async () => {
  const long = await node('console.log("x".repeat(1e6))', { maxBytes: 5 });
  expect(long).toMatchObject({ ok: true, stdout: 'xxxxx', truncated: true });
});

test('a timeout ends a grandchild that left the group and ignores SIGTERM', async () => {
  const script = `const { pid } = child_process.spawn('sh', ['-c', 'trap "" TERM; sleep 60; true'], { detached: true }); console.log(pid)`;
  const { ending, stdout } = await node(script, { timeoutMs: 2500 });
  expect([ending, stdout]).toEqual(['timedOut', expect.stringMatching(/^\d+\n$/)]);
  await expect.poll(() => isRunning(stdout.trim()), { timeout: 10_000 }).toBe(false);
});

test('a daemon that keeps the pipes open is not waited for', async () => {
  const { ok, stdout } = await runShell('sleep 600 & echo $!');
  process.kill(Number(stdout));
  expect(ok).toBe(true);
});

test('an abort sends one SIGINT, and waits for a grandchild to tidy up', async () => {
  const box = createSandbox();
  const tidy = `process.on('SIGINT', () => setTimeout(() => { console.log('tidied'); process.exit(); }, 400));
    fs.writeFileSync('ready', ''); setInterval(() => {}, 1000)`;
  const controller = new AbortController();
  const handlers = process.listenerCount('SIGTERM');
  const parent = `child_process.spawn(process.execPath, ['-e', process.argv[1]], { stdio: 'inherit' })`;
  const result = node(parent, { cwd: box.project, signal: controller.signal }, tidy);
  await expect.poll(() => box.exists('ready'), { timeout: 20_000 }).toBe(true);
  expect(process.listenerCount('SIGTERM')).toBe(handlers);
  controller.abort();
  expect(await result).toMatchObject({ ending: 'killed', stdout: 'tidied\n' });
  expect(await node('console.log(1)', { signal: controller.signal })).toMatchObject({
    ending: 'killed',
    stdout: '',
  });
});

test('leftovers can be ended, and output can be followed', async () => {
  let seen = '';
  const options = { endsLeftovers: true, maxBytes: 0, onOutput: (chunk) => (seen += chunk) };
  expect(await runShell('sleep 600 & echo $! >&2', options)).toMatchObject({ ok: true });
  expect([seen, isRunning(seen.trim())]).toEqual([expect.stringMatching(/^\d+\n$/), false]);
});
