import { readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { fingerprintOf } from '../src/index.ts';
import { conversation, setUp, summary } from './support.ts';

describe('within one turn', () => {
  const user = (box, files) => box.write(files);
  // Name, what happens before the prompt, what happens in the turn, and the agent's changes.
  test.for([
    [
      'file tools',
      null,
      async ({ agent }) => (
        await agent.edit('a.js', 'one', '1'),
        await agent.write({ 'n [x] 文.js': 'n' })
      ),
      ['a.js modified', 'n [x] 文.js added'],
    ],
    [
      'shell',
      null,
      ({ agent }) => agent.bash('echo x >> a.js; mkdir g; echo y > g/n; rm b.js'),
      ['a.js modified', 'b.js deleted', 'g/n added'],
    ],
    ['a mode', null, ({ agent }) => agent.bash('chmod +x a.js'), ['a.js modified']],
    [
      'a moved folder',
      null,
      ({ agent }) => agent.bash('mv lib src'),
      ['lib/c.js deleted', 'src/c.js added'],
    ],
    [
      'git mv',
      null,
      ({ agent }) => agent.bash('git mv lib src'),
      ['lib/c.js deleted', 'src/c.js added'],
    ],
    [
      'its own commit',
      null,
      ({ agent }) => agent.bash('echo x > n; rm b.js; git add -A; git commit -m n'),
      ['b.js deleted committed', 'n added committed'],
    ],
    [
      'edit, commit, edit',
      null,
      async ({ agent }) => (
        await agent.edit('a.js', 'one', 'x'),
        await agent.bash('git commit -am x'),
        await agent.edit('a.js', 'two', 'y')
      ),
      ['a.js modified'],
    ],
    [
      'an edit that it undid',
      null,
      async ({ agent }) => (
        await agent.edit('a.js', 'one', 'x'),
        await agent.edit('a.js', 'x', 'one')
      ),
      [],
    ],
    [
      'shell, then a tool',
      null,
      async ({ agent }) => (
        await agent.bash('echo x >> a.js'),
        await agent.edit('a.js', 'one', 'y')
      ),
      ['a.js modified'],
    ],
    [
      'a script, then a tool',
      ({ box }) => user(box, { gen: 'echo x >> a.js' }),
      async ({ agent }) => (await agent.bash('sh gen'), await agent.edit('a.js', 'one', 'y')),
      ['a.js modified'],
    ],
    [
      'a script that deletes',
      ({ box }) => user(box, { gen: 'rm b.js' }),
      ({ agent }) => agent.bash('sh gen'),
      ['b.js deleted'],
    ],
    [
      'a delete, then a write beside it',
      null,
      async ({ agent }) => (await agent.bash('rm b.js'), await agent.write({ n: 'n' })),
      ['b.js deleted', 'n added'],
    ],
    [
      'an ignored file',
      ({ box }) => user(box, { '.gitignore': 'out' }),
      ({ agent }) => agent.write({ out: 'x' }),
      [],
    ],
    [
      'the user, earlier',
      ({ box }) => user(box, { 'a.js': 'mine', u: 'u' }),
      ({ agent }) => agent.bash('echo x > n; touch a.js u'),
      ['n added'],
    ],
    [
      'the user, between calls',
      null,
      async ({ agent, box }) => (
        await agent.bash('echo x > n'),
        user(box, { 'a.js': 'mine', u: 'u' }),
        await agent.bash('echo y > m')
      ),
      ['m added', 'n added'],
    ],
    [
      'the user deletes',
      null,
      async ({ agent, box }) => (rmSync(box.path('b.js')), await agent.bash('echo x > n')),
      ['n added'],
    ],
    [
      'the user earlier, then its shell',
      ({ box }) => user(box, { 'a.js': 'mine' }),
      ({ agent }) => agent.bash('echo x >> a.js'),
      ['a.js modified shared'],
    ],
    [
      'the user staged, then its edit',
      ({ box }) => (user(box, { 'a.js': 'mine' }), box.git('add', '.')),
      ({ agent }) => agent.edit('a.js', 'mine', 'mine x'),
      ['a.js modified shared'],
    ],
    [
      'the user, then its edit',
      null,
      async ({ agent, box }) => (
        await agent.bash('echo x > n'),
        user(box, { 'a.js': 'one\nmine\n' }),
        await agent.edit('a.js', 'one', 'x')
      ),
      ['a.js modified shared', 'n added'],
    ],
    [
      'its edit, then the user',
      null,
      async ({ agent, box }) => (
        await agent.edit('a.js', 'one', 'x'),
        user(box, { 'a.js': 'x\nmine' })
      ),
      ['a.js modified shared'],
    ],
    [
      'the user between its edits',
      null,
      async ({ agent, box }) => (
        await agent.edit('a.js', 'one', 'x'),
        user(box, { 'a.js': 'x\ntwo\nmine' }),
        await agent.edit('a.js', 'two', 'y')
      ),
      ['a.js modified shared'],
    ],
    [
      'the user commits, then its edit',
      ({ box }) => user(box, { 'a.js': 'mine' }),
      async ({ agent, box }) => (
        box.git('commit', '-am', 'x'),
        await agent.edit('a.js', 'mine', 'x')
      ),
      ['a.js modified'],
    ],
    [
      'the user commits, then its shell',
      ({ box }) => user(box, { 'a.js': 'mine' }),
      async ({ agent, box }) => (box.git('commit', '-am', 'x'), await agent.bash('echo x >> a.js')),
      ['a.js modified'],
    ],
    [
      "it moves the user's file",
      ({ box }) => user(box, { u: 'mine' }),
      ({ agent }) => agent.bash('mv u v'),
      ['v added shared'],
    ],
    [
      "it commits the user's file",
      ({ box }) => user(box, { 'a.js': 'mine' }),
      ({ agent }) => agent.bash('git commit -am x'),
      [],
    ],
    [
      'stash and pop',
      ({ box }) => user(box, { 'a.js': 'mine' }),
      async ({ agent }) => (
        await agent.bash('echo x >> b.js'),
        await agent.bash('git stash; git stash pop')
      ),
      ['b.js modified'],
    ],
    [
      'an old stash',
      ({ box }) => (user(box, { 'a.js': 'mine', u: 'u' }), box.git('stash', '-u')),
      ({ agent }) => agent.bash('git stash pop && echo x > n'),
      ['n added'],
    ],
    ['a switch', ({ box }) => sideBranch(box), ({ agent }) => agent.bash('git switch side'), []],
    [
      'a merge, then an edit',
      ({ box }) => sideBranch(box),
      async ({ agent }) => (
        await agent.bash('git merge side'),
        await agent.edit('a.js', 'side', 'x')
      ),
      ['a.js modified'],
    ],
    [
      'a squash',
      ({ box }) => sideBranch(box),
      ({ agent }) => agent.bash('git merge --squash side'),
      [],
    ],
    [
      'the user, while it only waits',
      null,
      ({ agent, box }) => agent.bash('sleep 0', () => user(box, { u: 'u' })),
      [],
    ],
    [
      'the user, during a command that names other files',
      null,
      ({ agent, box }) => agent.bash('sleep 0 && echo x > n', () => user(box, { 'a.js': 'mine' })),
      ['n added'],
    ],
    [
      'the user, during its tests',
      null,
      ({ agent, box }) =>
        agent.call('Bash', { command: 'npm test 2>&1 | tail -5' }, () =>
          user(box, { 'a.js': 'mine', '__snapshots__/a': 's' }),
        ),
      ['__snapshots__/a added', 'a.js modified doubtful'],
    ],
    [
      'the user, during its build',
      null,
      ({ agent, box }) =>
        agent.call('Bash', { command: 'npm run build' }, () =>
          user(box, { 'a.js': 'mine', 'new.js': 'built' }),
        ),
      ['a.js modified doubtful', 'new.js added doubtful'],
    ],
    [
      'its linter fixes its edit',
      null,
      async ({ agent, box }) => (
        await agent.edit('a.js', 'one', 'x'),
        await agent.call(
          'Bash',
          { command: 'npm run lint' },
          () => (user(box, { 'a.js': 'fixed' }), 'Fixed a.js'),
        )
      ),
      ['a.js modified'],
    ],
    [
      'its shell, then the user',
      null,
      async ({ agent, box }) => (
        await agent.bash('echo x >> a.js'),
        user(box, { 'a.js': 'x mine' })
      ),
      ['a.js modified shared'],
    ],
    [
      "the user's editor saves its work unchanged",
      null,
      async ({ agent, box }) => (
        await agent.edit('a.js', 'one', 'x'),
        await agent.write({ n: 'n' }),
        user(box, { 'a.js': 'x\ntwo\n', n: 'n' })
      ),
      ['a.js modified', 'n added'],
    ],
    [
      'MCP tools',
      null,
      async ({ agent, box }) => (
        await agent.call('mcp__ide__rename_symbol', { file: 'a.js' }, () =>
          user(box, { 'a.js': 'renamed' }),
        ),
        await agent.call('mcp__web__shot', { to: [box.path('s.png')] }, () =>
          user(box, { 's.png': 's', 'b.js': 'mine' }),
        ),
        await agent.call('mcp__ide__get_file', { path: 'lib/c.js' }, () =>
          user(box, { 'lib/c.js': 'mine' }),
        )
      ),
      ['a.js modified', 'b.js modified doubtful', 's.png added'],
    ],
    [
      'patterns, quotes and a heredoc',
      null,
      async ({ agent }) => {
        for (const command of [
          'sed -i.x s/o/0/ ?.js; rm *.x',
          'cp -R lib/. .',
          'mkdir "m n"; cp -R lib "m n"',
          "cat > h <<'E'\nx\nE",
        ])
          await agent.bash(command);
      },
      ['a.js modified', 'c.js added', 'h added', 'm n/lib/c.js added'],
    ],
    [
      'a new branch',
      null,
      ({ agent }) => agent.bash('git checkout -b x && echo x >> a.js'),
      ['a.js modified'],
    ],
  ])('%s', async ([, before, during, expected]) => {
    const scene = setUp();
    before?.(scene);
    await scene.prompt();
    await during(scene);
    expect(await scene.changed()).toEqual(expected);
  });
});

function sideBranch(box) {
  box.git('switch', '-c', 'side');
  box.write({ 'a.js': 'side\n', s: 's' });
  box.git('add', '.');
  box.git('commit', '-m', 'side');
  box.git('switch', 'main');
}

test('work is carried across turns, an interrupted one included', async () => {
  const { agent, box, prompt, stop } = setUp();
  await prompt();
  await agent.write({ first: '1' });
  await stop();
  await prompt();
  await agent.bash('echo 2 > second');
  box.write({ mine: 'x' });
  await prompt();
  const found = await stop();
  expect(summary(found.files)).toEqual(['first added', 'second added']);
  expect(summary(found.fresh)).toEqual(['second added']);
  await prompt();
  await agent.bash('cat first');
  expect(await stop()).toMatchObject({ hasNewWork: false, fresh: [] });
});

test("the user's later edit shares a file, and is no new work", async () => {
  const { agent, box, prompt, stop } = setUp();
  await prompt();
  await agent.write({ n: '1' });
  await stop();
  box.write({ n: '1 mine' });
  await prompt();
  const { files, hasNewWork } = await stop();
  expect([summary(files), hasNewWork]).toEqual([['n added shared'], false]);
});

test('undoing earlier work is new work', async () => {
  const { agent, prompt, stop } = setUp();
  await prompt();
  await agent.edit('a.js', 'one', 'x');
  await stop();
  await agent.bash('git checkout a.js');
  expect(await stop()).toMatchObject({ hasNewWork: true, files: [] });
});

test('two agents in one checkout', async () => {
  const { box, ...one } = setUp();
  const two = conversation(box, 'second');
  await one.prompt();
  await two.prompt();
  await one.agent.bash('echo 1 > one', async () => {
    await two.agent.write({ two: '2' });
    await two.agent.bash('echo 3 > three');
  });
  await one.agent.edit('a.js', 'one', 'x');
  await two.agent.edit('a.js', 'two', 'y');
  expect(await one.changed()).toEqual(['a.js modified shared', 'one added']);
  expect(await two.changed()).toEqual(['a.js modified shared', 'three added', 'two added']);
});

test("a background command's new files are doubtful, and edits beside it are the user's", async () => {
  const { agent, box, prompt, changed } = setUp();
  await prompt();
  await agent.call('Bash', { command: 'make gen > made.txt', run_in_background: true }, () => ({}));
  box.write({ 'a.js': 'mine', made: 'x', 'made.txt': 'x' });
  expect(await changed()).toEqual(['made added doubtful', 'made.txt added']);
});

test("a formatter's rewrite keeps a file the agent's", async () => {
  const { agent, box, prompt, stop, changed } = setUp();
  await prompt();
  await agent.write({ n: 'x=1' });
  await stop({}, ({ rewriting }) =>
    rewriting(async () => box.write({ n: 'x = 1;\n', 'b.js': 'three;\n' })),
  );
  await agent.edit('n', '1', '2');
  expect(await changed()).toEqual(['n added']);
});

test('outside git', async () => {
  const { agent, box, prompt, changed } = setUp({ git: false });
  await prompt();
  box.write({ 'lib/c.js': 'mine' });
  await agent.bash(
    'echo x >> a.js; rm b.js; echo n > n; mkdir node_modules; echo > node_modules/x',
  );
  const expected = ['a.js modified', 'b.js deleted', 'n added'];
  expect(await changed()).toEqual(expected);
  await prompt();
  expect(await changed()).toEqual(expected);
});

test('outside git with no baseline, no file passes for new', async () => {
  const { agent, changed } = setUp({ git: false });
  await agent.edit('a.js', 'one', 'x');
  expect(await changed()).toEqual(['a.js modified']);
});

test.for([
  ['1', ['a.js modified', 'n added']],
  ['2', ['a.js modified shared']],
] as const)('after /clear in client 1, client %s takes over %j', async ([client, expected]) => {
  const { box } = setUp();
  const [before, after] = [conversation(box, 'before'), conversation(box, 'after')];
  box.env.CLAUDE_PID = '1';
  box.env.CLAUDE_CODE_SESSION_ID = 'before';
  await before.prompt();
  await before.agent.edit('a.js', 'one', 'x');
  await before.stop();
  await before.agent.write({ n: 'interrupted' });
  box.write({ 'b.js': 'mine' });

  box.env.CLAUDE_PID = client;
  box.env.CLAUDE_CODE_SESSION_ID = 'after';
  await after.prompt();
  expect(await after.stop()).toMatchObject({ hasNewWork: false });
  await after.agent.edit('a.js', 'two', 'y');
  expect(await after.changed()).toEqual(expected);
});

test('with no baseline, only what is provably its own is unshared', async () => {
  const { agent, box, stop } = setUp();
  box.write({ 'b.js': 'mine' });
  await agent.edit('a.js', 'one', 'x');
  await agent.bash('echo x >> b.js; echo n > n');
  const { files } = await stop();
  expect(summary(files)).toEqual(['a.js modified', 'b.js modified shared', 'n added']);
});

test('a worktree entered during the turn', async () => {
  const { agent, box, prompt, stop } = setUp();
  await prompt();
  await agent.bash('git worktree add .claude/worktrees/x');
  await agent.bash('cd .claude/worktrees/x && echo x >> a.js');
  const { root, files } = await stop({ cwd: box.path('.claude/worktrees/x/lib') });
  expect([root, summary(files)]).toEqual([box.path('.claude/worktrees/x'), ['a.js modified']]);
});

test('a project reached through a symlink', async () => {
  const { box } = setUp();
  symlinkSync(box.project, `${box.project}-link`);
  const path = (file) => `${box.project}-link/${file}`;
  const { agent, prompt, changed } = conversation({ ...box, project: path(''), path });
  await prompt();
  await agent.edit('a.js', 'one', 'x');
  expect(await changed()).toEqual(['a.js modified']);
});

test("the user's index is never written", async () => {
  const { agent, box, prompt, stop } = setUp();
  const index = () => [
    statSync(box.path('.git/index')).mtimeMs,
    readFileSync(box.path('.git/index')),
  ];
  const before = index();
  await prompt();
  await agent.bash('touch b.js; echo x >> a.js');
  await fingerprintOf(await stop());
  expect(index()).toEqual(before);
});

test('the fingerprint follows contents, not staging or commits', async () => {
  const { box, prompt, stop } = setUp();
  await prompt();
  const place = await stop();
  const start = await fingerprintOf(place);
  box.write({ 'a.js': 'x', n: 'n' });
  rmSync(box.path('b.js'));
  const changed = await fingerprintOf(place);
  expect(changed).not.toBe(start);
  box.git('add', '-A');
  expect(await fingerprintOf(place)).toBe(changed);
  box.git('commit', '-m', 'x');
  expect(await fingerprintOf(place)).toBe(changed);
});
