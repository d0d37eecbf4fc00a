import { createSandbox, toldToModel } from '@hooks/kit';
import { expect, test, vi } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';
import { project, run } from './project.ts';

test("what a script destroys is told at once, with a save made just before it, and the agent's undo works", async () => {
  const box = project();
  const wipe =
    "for (const path of process.argv.slice(2)) require('fs').rmSync(path, { recursive: true });";
  box.write({ 'wipe.cjs': wipe, '.git/info/exclude': '.env\n', '.env': 'KEY=1' });
  const { stdout } = await claude(box, {
    turns: [
      bash('node --version'),
      () => (
        box.write({ 'src/checkout.ts': 'saved between calls' }),
        bash('node wipe.cjs src .env')
      ),
      (request) => bash(/`(node \S+ undo \w+)`/.exec(toldToModel(request))?.[1] ?? 'echo not told'),
    ],
  });
  expect(stdout).toContain('guard-rm: uncommitted work in 2 files (.env, src/checkout.ts)');
  expect(['src/checkout.ts', 'src/cart.ts', '.env'].map(box.read)).toEqual([
    'saved between calls',
    'cart',
    'KEY=1',
  ]);
});

test('an emptied file and one that Write replaced come back, latest first', async () => {
  const box = project();
  const file_path = box.path('notes.txt');
  await claude(box, {
    turns: [
      bash('sed -i d src/checkout.ts'),
      { tool: 'Read', input: { file_path } },
      { tool: 'Write', input: { file_path, content: 'other' } },
    ],
  });
  await run(box, 'undo');
  expect(['notes.txt', 'src/checkout.ts'].map(box.read)).toEqual(['notes', '']);
  await run(box, 'undo');
  expect(box.read('src/checkout.ts')).toBe('not in git');
});

const TEXT = 'limit = 10\n\nkeep\n\nname = old\n';

function committing() {
  const files = {
    'a.txt': TEXT,
    'b.txt': TEXT,
    'config/app.txt': 'app',
    '.gitignore': 'config/db.txt\n',
  };
  const box = createSandbox({ git: true, files });
  installPacks(box, 'smart-commit');
  box.git('add', '-A');
  box.git('commit', '-m', 'Add hooks');
  box.git('switch', '-c', 'feature');
  const history = () => box.git('log', '-p', '--format=', 'main..');
  return { box, history, sideTurn: 'feat: rename' };
}

test("smart-commit takes the agent's lines, and not the user's in the same files", async () => {
  const { box, history, sideTurn } = committing();
  const file_path = box.path('a.txt');
  box.write({ 'b.txt': TEXT.replace('10', '1000') });
  await claude(box, {
    sideTurn,
    turns: [
      () => (
        box.write({ 'a.txt': TEXT.replace('10', '1000') }),
        { tool: 'Read', input: { file_path } }
      ),
      { tool: 'Edit', input: { file_path, old_string: 'old', new_string: 'new' } },
      bash('git mv b.txt c.txt && sed -i s/old/newer/ c.txt'),
    ],
  });
  expect(history()).toMatch(/\+name = new\n[^]*\+name = newer/);
  expect(history()).not.toContain('1000');
  expect(box.read('a.txt') + box.read('c.txt')).toMatch(/1000[^]*1000/);
});

test("smart-commit takes an interrupted command's file when the conversation goes on", async () => {
  const { box, history, sideTurn } = committing();
  const begun = vi.waitUntil(() => box.exists('made.txt'), 60_000);
  await claude(box, {
    turns: [bash('echo made > made.txt; sleep 60')],
    onStart: (client) => void begun.then(() => client.kill('SIGINT')),
  });
  box.write({ 'a.txt': 'my save' });
  await claude(box, { args: ['--continue'], sideTurn, turns: [] });
  expect(history()).toContain('+made');
  expect(history()).not.toContain('my save');
});

test('smart-commit takes neither a moved ignored file nor a save during a script', async () => {
  const { box, history, sideTurn } = committing();
  box.write({
    'config/db.txt': 'hunter2',
    '../build.sh': 'touch ../begun; until [ -e ../saved ]; do sleep 0.05; done',
  });
  const user = setInterval(() => {
    if (box.exists('../begun') && !box.exists('../saved'))
      box.write({ 'a.txt': 'my save', '../saved': '' });
  }, 20);
  const { requests } = await claude(box, {
    sideTurn,
    turns: [
      bash('mkdir -p server/config && mv config/* server/config/'),
      bash('tac ../build.sh | sh'),
    ],
  }).finally(() => clearInterval(user));
  expect([box.read('a.txt'), box.read('server/config/db.txt')]).toEqual(['my save', 'hunter2']);
  expect(history()).not.toMatch(/hunter2|my save/);
  expect(requests.map(toldToModel).join('\n')).toContain('`git add <file or folder>` claims it');
});
