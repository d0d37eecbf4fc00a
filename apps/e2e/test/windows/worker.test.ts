import { bashPayload, createSandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { hasWine, onWindows, windowsNode } from './wine.ts';

const { WINDOWS_BASH } = process.env;

/** Stands in for the client. Bash finds no Node, and cannot fork under Wine, so only the worker can answer it. */
const CLIENT = `
const { spawnSync } = require('child_process');
const fs = require('fs');
const [bash, ...payloads] = JSON.parse(fs.readFileSync(0, 'utf8'));
const { USERPROFILE: HOME, CLAUDE_PROJECT_DIR: project } = process.env;
const env = { ...process.env, HOME, CLAUDE_PID: process.pid, CLAUDE_CODE_SESSION_ID: 's' };
const hooks = project + '/.claude/hooks';
const run = (program, args, payload, more) =>
  spawnSync(program, args, { env: { ...env, ...more }, input: JSON.stringify(payload), encoding: 'utf8', timeout: 60000 }).stdout;
const launcher = (payload) => run(process.execPath, [hooks + '/host/host.cjs', '--hook', 'PreToolUse', hooks], payload);
const { command } = require(project + '/.claude/settings.json').hooks.PreToolUse[0].hooks[0];
const inBash = '/' + project.replace(':', '').replaceAll('\\\\', '/');
const cold = payloads.map(launcher);
const dir = HOME + '/.local/state/hook-packs/host/run/' + process.pid + '-s';
const timer = setInterval(() => {
  if (!fs.existsSync(dir + '/requests')) return;
  clearInterval(timer);
  const byLauncher = payloads.map(launcher);
  const answered = fs.readdirSync(dir + '.answers').length;
  const byBash = payloads.map((each) => run(bash, ['-c', command], each, { CLAUDE_PROJECT_DIR: inBash, PATH: '' }));
  console.log(JSON.stringify({ cold, byLauncher, answered, byBash }));
}, 100);`;

test.skipIf(!hasWine || !WINDOWS_BASH)(
  "on Windows, the worker answers the launcher and Git's bash as a cold process does",
  { timeout: 300_000 },
  async () => {
    const box = createSandbox({ name: 'José shop', files: { 'client.cjs': CLIENT } });
    const installer = onWindows(`${checkout}/apps/install/dist/cli.cjs`);
    expect(await windowsNode(box, [installer, 'guard-rm'])).toMatchObject({ exitCode: 0 });
    const cwd = onWindows(box.project);
    const payloads = ['ls', 'rm -rf ~'].map((command) => bashPayload(box, command, { cwd }));
    const input = JSON.stringify([onWindows(WINDOWS_BASH!), ...payloads]);
    const { stdout, stderr } = await windowsNode(box, ['client.cjs'], input);
    expect(stderr).toBe('');
    const { cold, byLauncher, answered, byBash } = JSON.parse(stdout);
    expect(cold).toEqual(['', expect.stringContaining('"deny"')]);
    expect(answered).toBeGreaterThanOrEqual(2);
    expect([byLauncher, byBash]).toEqual([cold, cold]);
  },
);
