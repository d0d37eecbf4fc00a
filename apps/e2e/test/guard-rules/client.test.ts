import { createSandbox, runProgram, toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { openClient } from '../support/interactive.ts';
import { bash, checkout, claude, installPacks } from '../support/index.ts';
import { eventually, hasTmux } from '../support/terminal.ts';

const RULES = [
  { command: 'touch *.lock', reason: 'The build makes lock files.' },
  { command: 'mkdir', verdict: 'ask', reason: 'I review new folders.' },
  { path: 'src/**/*.ts', adds: 'console\\.log', verdict: 'tell', reason: 'Use the logger.' },
];

function project(rules = RULES) {
  const files = { '.claude/hook-packs.json': JSON.stringify({ 'guard-rules': { rules } }) };
  const box = createSandbox({ git: true, files });
  installPacks(box, 'guard-rules');
  return box;
}

test('the real client is refused by one rule and advised by another', async () => {
  const box = project();
  const { requests } = await claude(box, {
    turns: [
      bash('sh -c "touch a.lock"'),
      bash('echo touch b.lock > notes.txt'),
      { tool: 'Write', input: { file_path: box.path('src/a.ts'), content: 'console.log(1);\n' } },
    ],
  });
  const told = requests.map(toldToModel).join('\n');
  expect(['a.lock', 'notes.txt', 'src/a.ts'].map(box.exists)).toEqual([false, true, true]);
  expect(told).toContain('The build makes lock files.');
  expect(told).toContain('Use the logger.');
});

test.skipIf(!hasTmux)("the terminal shows a rule's question, and a yes runs the call", async () => {
  const box = project();
  const terminal = await openClient(box, { turns: [bash('mkdir docs'), 'Made.'] });
  await terminal.submit('Go.');
  await eventually(() => expect(terminal.screen()).toContain('I review new folders.'));
  expect(box.exists('docs')).toBe(false);
  await eventually(() => {
    terminal.press('Enter');
    expect(box.exists('docs')).toBe(true);
  });
});

test('the doctor names a bad pattern and an example that fails', async () => {
  const box = project([
    { adds: '(', reason: 'Bad.' },
    { command: 'npm install', reason: 'Use pnpm.', examples: { match: ['npm i'] } },
  ]);
  const doctor = [process.execPath, `${checkout}/apps/install/dist/cli.cjs`, 'doctor'];
  const { stdout, stderr, exitCode } = await runProgram(box, doctor);
  expect(stdout + stderr).toContain('Invalid regular expression');
  expect(stdout + stderr).toContain('does not match its example "npm i"');
  expect(exitCode).toBe(1);
});
