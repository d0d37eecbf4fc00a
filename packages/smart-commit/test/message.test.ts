import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checkReply } from '../src/message/check.ts';
import { plainMessage } from '../src/message/plain.ts';
import { setUp, TOKEN } from './support.ts';

const RULES = { history: ['wip: old'], mustBeChinese: false };

test.for([
  ['fix(cart)!: sum prices\n', 'fix(cart)!: sum prices'],
  ['```text\nfix: a\nbody\n```', 'fix: a\n\nbody'],
  ['"fix: a"', 'fix: a'],
  ['fix：修复', 'fix: 修复'],
  ['wip: a type from the history', 'wip: a type from the history'],
  [`fix: drop ${TOKEN}`, 'fix: drop [redacted]'],
  ['Here is your message:\nfix: a', undefined],
  ['error: not logged in', undefined],
  ['fix: \u001b[2J', undefined],
  [`fix: ${'long '.repeat(30)}`, undefined],
  ['', undefined],
])('reply %#', ([reply, message]) => {
  expect(checkReply(reply, RULES)).toBe(message);
});

test.for([
  [['added src/tax.js', 'modified test/tax.test.js'], 'feat: update tax.js and tax.test.js'],
  [['modified README.md'], 'docs: update README.md'],
  [
    ['modified package.json', 'modified pnpm-lock.yaml'],
    'build: update package.json and pnpm-lock.yaml',
  ],
  [['renamed src/b.js'], 'refactor: rename b.js'],
  [['deleted a', 'deleted b', 'deleted c', 'deleted d'], 'chore: remove 4 files'],
])('%j -> %s', ([files, subject]) => {
  const patches = files.map((file) => ({ kind: file.split(' ')[0], path: file.split(' ')[1] }));
  expect(plainMessage(patches, 'en').split('\n')[0]).toBe(subject);
});

test('a plain message always passes the check for a reply', () => {
  const patch = fc.record({
    kind: fc.constantFrom('added', 'modified', 'deleted', 'renamed'),
    path: fc.string({ unit: 'binary', minLength: 1, maxLength: 40 }),
  });
  const isSound = (patches, language) =>
    checkReply(plainMessage(patches, language), RULES) !== undefined;
  fc.assert(
    fc.property(
      fc.array(patch, { minLength: 1, maxLength: 30 }),
      fc.constantFrom('en', 'zh'),
      isSound,
    ),
    { seed: 1 },
  );
});

test.for([
  ['exit 3', 'exited with 3'],
  ['sleep 60', 'took over 1 s'],
  ['echo Sure!', 'off format'],
])('the model fails: %s', async ([body, fault]) => {
  const { agent, model, turn } = setUp({
    options: { modelTimeoutSeconds: body.startsWith('sleep') ? 1 : 30 },
  });
  model(body);
  expect(await turn(() => agent.write({ 'n.js': 'n' }))).toMatch(
    new RegExp(`feat: add n.js\n.*${fault}`),
  );
});

test('the options reach the model, and an English reply will not do for zh', async () => {
  const { agent, turn, asked } = setUp({
    options: { language: 'zh', model: 'sonnet', instructions: 'Name the ticket.' },
  });
  expect(await turn(() => agent.write({ 'n.js': 'n' }))).toContain('feat: 新增 n.js');
  expect(asked()).toMatch(
    /--no-session-persistence --model sonnet[^]*in Chinese[^]*Name the ticket[^]*Start/,
  );
});

test('without a model, the language follows the history', async () => {
  const { agent, box, turn, asked } = setUp({ options: { model: false } });
  box.git('commit', '--amend', '-m', 'feat: 开始');
  expect(await turn(() => agent.edit('a.js', 'one', '1'))).toContain('chore: 更新 a.js');
  expect(asked()).toBeUndefined();
});

test('the message command changes nothing', async () => {
  const { box, command, status, asked } = setUp();
  await expect(command('message')).rejects.toThrow('nothing to commit');
  box.write({ 'a.js': 'changed', '.env': 'A=sesame' });
  const state = () => [status(), readdirSync(box.path('.git'), { recursive: true })];
  const before = state();
  expect(await command('message')).toBe('feat: do the thing');
  expect(state()).toEqual(before);
  expect(asked()).toContain('+changed');
  expect(asked()).not.toContain('sesame');
});
