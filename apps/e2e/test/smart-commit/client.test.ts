import { appendFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude } from '../support/index.ts';
import { project, THREE } from './support.ts';

const tools = (box) => ({
  read: (path) => ({ tool: 'Read', input: { file_path: box.path(path) } }),
  write: (path, content) => ({ tool: 'Write', input: { file_path: box.path(path), content } }),
  edit: (path, old_string, new_string) => ({
    tool: 'Edit',
    input: { file_path: box.path(path), old_string, new_string },
  }),
  /** The user saves a file while the model thinks. */
  afterUserEdits: (path, turn) => async () => {
    await delay(60);
    appendFileSync(box.path(path), '// mine\n');
    await delay(60);
    return turn;
  },
});

test('messy, failing code is sent back, and one formatted, green commit reaches the remote', async () => {
  const { box, remote } = project(THREE, {
    'package.json': '{ "scripts": { "test": "node --test" } }\n',
    '.prettierrc': '{}\n',
    'sum.test.js': `const sum = require("./sum.js");\nrequire("node:test")("adds", () => require("node:assert").equal(sum(2, 3), 5));\n`,
  });
  const { write, edit } = tools(box);
  const run = await claude(box, {
    turns: [
      write('sum.js', 'module.exports=(a,b)=>a-b'),
      bash('echo "exports.made=[1,2 ,3]" > made.js; echo KEY=sesame > .env'),
      'Done.',
      edit('sum.js', 'a - b', 'a+b'),
      'Fixed.',
    ],
    sideTurn: 'feat: add sum',
  });
  expect(toldToModel(run.requests[3])).toContain('adds');
  expect(remote('log', '--format=%s', 'main..dev_develop')).toBe('feat: add sum');
  expect(remote('diff', '--name-only', 'main', 'dev_develop')).toBe('made.js\nsum.js');
  expect(remote('show', 'dev_develop:sum.js', 'dev_develop:made.js')).toBe(
    'module.exports = (a, b) => a + b;\nexports.made = [1, 2, 3];',
  );
  expect(box.git('status', '--porcelain')).toBe('?? .env');
  expect(run.stdout).toContain('feat: add sum (pushed to origin)');

  // The nested client had no tools, saw no secret, ran no hook and saved no transcript.
  const nested = run.requests.filter((request) => !request.tools?.length);
  expect(nested).toHaveLength(1);
  expect(JSON.stringify(nested)).not.toContain('sesame');
  const saved = readdirSync(join(box.home, '.claude/projects'), { recursive: true });
  expect(saved.filter((name) => name.endsWith('.jsonl'))).toHaveLength(1);
});

test("the user's edits are told from the agent's", async () => {
  const names = ['own', 'script', 'user', 'stale', 'noticed', 'unread', 'after', 'large'];
  const files = Object.fromEntries(names.map((name) => [name, 'one\ntwo\nthree\n']));
  const large = `\ufeff${'a line\r\n'.repeat(5000)}one\r\n`;
  const { box } = project(['smart-commit'], { ...files, large });
  const { read, edit, afterUserEdits } = tools(box);
  const run = await claude(box, {
    turns: [
      ['own', 'stale', 'noticed', 'after', 'large'].map(read),
      edit('own', 'one', '$& 1'),
      afterUserEdits('user', edit('large', 'one', 'uno')),
      afterUserEdits('stale', edit('stale', 'one', '1')),
      afterUserEdits('noticed', bash('echo x >> script')),
      edit('noticed', 'one', '1'),
      afterUserEdits('unread', read('unread')),
      edit('unread', 'one', '1'),
      read('script'),
      edit('script', 'one', '1'),
      edit('after', 'one', '1'),
      afterUserEdits('after', 'Done.'),
    ],
  });
  expect(box.git('show', '--name-only', '--format=')).toBe(
    'after\nlarge\nnoticed\nown\nscript\nstale\nunread',
  );
  expect(box.git('show')).not.toContain('mine');
  expect(box.git('diff', '--name-only')).toBe('after\nnoticed\nstale\nunread\nuser');
  expect(run.stdout).not.toContain('left out');
});

test('with no saved transcript the turn is still committed', async () => {
  const { box } = project(['smart-commit']);
  box.write({ mine: 'x' });
  await claude(box, { args: ['--no-session-persistence'], turns: [bash('echo x > made')] });
  expect(box.git('diff', '--name-only', 'main', 'HEAD', '--')).toBe('made');
});

test('a background subagent and a background command are waited for and committed', async () => {
  const { box } = project(['smart-commit']);
  const { write } = tools(box);
  const input = {
    description: 'Help',
    prompt: 'SUBTASK',
    subagent_type: 'general-purpose',
    run_in_background: true,
  };
  const main = [
    write('main', 'x'),
    { tool: 'Agent', input },
    { tool: 'Bash', input: { command: 'sleep 1; echo x > background', run_in_background: true } },
  ];
  const sub = [bash('sleep 3; echo x > shell'), write('written', 'x')];
  const next = (request) =>
    (JSON.stringify(request.messages[0]).includes('SUBTASK') ? sub : main).shift() ?? 'Done.';
  await claude(box, { turns: Array(20).fill(next) });
  expect(box.git('diff', '--name-only', 'main', 'HEAD', '--')).toBe(
    'background\nmain\nshell\nwritten',
  );
});

test.for([
  ["needs the user's edit", 'rate: 2', 6, false],
  ["does without the user's edit", 'rate: 1, more: 1', 3, true],
] as const)('green work that %s', async ([, edit, total, isCommitted]) => {
  const suite = (name, code) =>
    `require('node:test')('${name}', () => require('node:assert').ok(${code}));\n`;
  const { box } = project(['stop-until-tests-pass', 'smart-commit'], {
    'package.json': '{ "scripts": { "test": "node --test" } }\n',
    'tax.js': 'module.exports = { rate: 1 };\n',
    // The user's edit mends this one, and the commit makes it no worse.
    'old.test.js': suite('is old', "require('./tax.js').more || require('./tax.js').rate > 1"),
  });
  box.write({ 'tax.js': `module.exports = { ${edit} };\n` });
  const { write } = tools(box);
  const run = await claude(box, {
    turns: [
      write('cart.test.js', suite('adds tax', `3 * require('./tax.js').rate === ${total}`)),
      'Done.',
    ],
    sideTurn: 'test: add tax',
  });
  expect(box.git('status', '--porcelain')).toBe(
    ` M tax.js${isCommitted ? '' : '\n?? cart.test.js'}`,
  );
  expect(run.stdout).toMatch(
    isCommitted ? /test: add tax/ : /no commit, as .*\(tax\.js\): adds tax\. /,
  );
});
