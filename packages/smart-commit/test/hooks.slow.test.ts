import { readFileSync, symlinkSync } from 'node:fs';
import { expect, test } from 'vitest';
import { setUp, TOKEN } from './support.ts';

/** A project with the user's work lying in it. Hooks play the user through `$LIVE`. */
function withHook(name, body, setup?) {
  const made = setUp(setup);
  made.box.env.LIVE = made.box.project;
  made.box.write({ 'b.js': 'mine', '.env': 'A=1' });
  made.script(`.git/hooks/${name}`, body);
  return made;
}
const USERS = ' M b.js\n?? .env';

test('a refusal sends the agent back, and then the mended work is committed', async () => {
  const hook = '! grep -Hn bad "$PWD/n"';
  const { agent, box, turn, stop, count, committed } = withHook('pre-commit', hook);
  box.git('add', 'b.js');
  const index = readFileSync(box.path('.git/index'));
  const said = await turn(() => agent.write({ n: 'bad' }));
  expect(said).toMatch(/^agent: .*pre-commit hook refused/);
  expect(said).toContain(`${box.path('n')}:1:bad`);
  expect([count(), readFileSync(box.path('.git/index'))]).toEqual([1, index]);
  await agent.write({ n: 'good' });
  await stop();
  expect(committed()).toBe('A n');
});

test.for([
  ['changes nothing', [undefined]],
  ['keeps failing', ['2', '3']],
])('the user hears of it once when the agent %s', async ([, tries]) => {
  const { agent, turn, stop } = withHook('pre-commit', 'exit 1');
  let said = await turn(() => agent.write({ n: '1' }));
  for (const text of tries) {
    expect(said).toMatch(/^agent: /);
    if (text) await agent.write({ n: text });
    said = await stop();
  }
  expect(said).toMatch(/^smart-commit: .*refused[^]*without a word/);
  expect(await turn()).toBe('');
});

test.for(['git add -A', 'git add -u', 'git add -Af', 'git stash -ku; git clean -fdx'])(
  "a hook that runs %s does not reach the user's files",
  async (body) => {
    const { agent, box, turn, committed, status } = withHook('pre-commit', body);
    box.write({ '.git/info/exclude': 'lib/', 'lib/x': 'x' });
    await turn(() => agent.write({ n: 'n' }));
    expect([committed(), status(), box.git('stash', 'list')]).toEqual(['A n', USERS, '']);
    expect(box.read('lib/x')).toBe('x');
  },
);

test.for([
  ['stages', 'echo fixed > n; git add n'],
  ['does not stage', 'echo fixed > n'],
  ['reports as a failure', 'grep -q fixed n || { echo fixed > n; exit 1; }'],
])('a fix that the hook %s is committed, and reaches the work tree', async ([, body]) => {
  const hook = `echo 2 > version; git add version; ${body}`;
  const { agent, box, turn, status, committed } = withHook('pre-commit', hook);
  await turn(() => agent.write({ n: 'n\n' }));
  expect([committed(), box.read('n'), status()]).toEqual(['A n\nA version', 'fixed\n', USERS]);
  expect(await turn()).toBe('');
});

test('a save during the hook stays, and so does a file that the hook rewrote too', async () => {
  const hook = 'echo saved > "$LIVE/n"; for f in n b.js; do echo fixed > $f; git add $f; done';
  const { agent, box, turn } = withHook('pre-commit', hook);
  await turn(() => agent.write({ n: 'n' }));
  expect([box.git('show', 'HEAD:n'), box.read('n'), box.read('b.js')]).toEqual([
    'fixed',
    'saved\n',
    'mine',
  ]);
});

test.for([
  'git reset -q --hard',
  'git reset -q --hard; exit 1',
  'git reset -q a.js',
  'git checkout HEAD a.js',
])("a hook that runs %s loses none of the agent's work, and commits no half", async (body) => {
  const { agent, box, turn, count } = withHook('pre-commit', body);
  await turn(() => agent.write({ 'a.js': 'work', n: 'n' }));
  expect([box.read('a.js'), box.read('n'), count()]).toEqual(['work', 'n', 1]);
});

test('a hook that formats a file back into what HEAD has holds nothing', async () => {
  const { agent, turn, committed } = withHook('pre-commit', 'printf "one\\ntwo\\n" > a.js');
  await turn(() => agent.write({ 'a.js': 'one  \ntwo', n: 'n' }));
  expect(committed()).toBe('A n');
});

test('a hook reads ignored files, and its writes to them stay with it', async () => {
  const hook = 'grep -q mine db data/x && echo gone > db && rm data/x && pwd > ~/place';
  const { agent, box, turn, committed } = withHook('pre-commit', hook);
  box.write({ '.git/info/exclude': 'db\ndata/', db: 'mine', 'data/x': 'mine' });
  await turn(() => agent.write({ n: 'n' }));
  expect([committed(), box.read('db'), box.read('data/x')]).toEqual(['A n', 'mine', 'mine']);
  expect(box.exists(`${box.read(`${box.home}/place`).trim()}/db`)).toBe(false);
});

test("a hook's fix to a file with the user's lines is committed, and merged into theirs", async () => {
  const hook = 'sed -i "s/messy/tidy/; s/^1$/one/" a.js';
  const files = { 'a.js': '1\n2\n3\n4\n' };
  const { agent, box, turn, count } = withHook('pre-commit', hook, { files });
  box.write({ 'a.js': 'mine\n2\n3\n4\n' });
  await turn(() => agent.edit('a.js', '4', 'messy'));
  expect([box.git('show', 'HEAD:a.js'), box.read('a.js')]).toEqual([
    'one\n2\n3\ntidy',
    'mine\n2\n3\ntidy\n',
  ]);
  expect([await turn(), count()]).toEqual(['', 2]);
  await turn(() => agent.edit('a.js', 'tidy', 'more'));
  expect(box.git('show', 'HEAD:a.js')).toBe('one\n2\n3\nmore');
});

test("a tracked hook runs with the user's edits to it, which stay out of the commit", async () => {
  const { agent, box, script, turn, committed } = setUp();
  script('tools/pre-commit', 'exit 1');
  box.git('add', '-A');
  box.git('commit', '-m', 'Hook');
  box.git('config', 'core.hooksPath', 'tools');
  script('tools/pre-commit', 'echo "# ran" >> "$0"; git add -A');
  await turn(() => agent.write({ n: 'n' }));
  expect([committed(), box.read('tools/pre-commit')]).toEqual([
    'A n',
    expect.not.stringMatching(/ran\n/),
  ]);
});

test('a hook that was killed has not refused, and is tried again', async () => {
  const hook = 'test -e ~/ran || { touch ~/ran; kill -9 $PPID; }';
  const { agent, turn, committed } = withHook('pre-commit', hook);
  expect(await turn(() => agent.write({ n: 'n' }))).toContain('hook was killed');
  await turn();
  expect(committed()).toBe('A n');
});

test('what a hook adds is scanned', async () => {
  const hook = `echo A=1 > .env.local; echo ${TOKEN} > made.js; git add -A`;
  const { agent, turn, committed, status } = withHook('pre-commit', hook);
  expect(await turn(() => agent.write({ n: 'n' }))).toContain(
    'left out made.js (a GitHub token on line 1, written by a git hook)',
  );
  expect([committed(), status()]).toEqual(['A n', USERS]);
});

test.for(['switch main', 'commit --allow-empty --no-verify -m Mine'])(
  'git %s during the hook moves no branch of ours',
  async (command) => {
    const hook = `unset GIT_INDEX_FILE; git -C "$LIVE" ${command}`;
    const { agent, box, turn } = withHook('pre-commit', hook);
    expect(await turn(() => agent.write({ n: 'n' }))).toContain('changed meanwhile');
    expect(box.git('log', '--all', '--format=%s')).not.toContain('feat');
  },
);

test('a message that is refused is written again with the error', async () => {
  const hook = 'grep -q ^SHOP- "$1" || { echo "Start with a ticket"; exit 1; }';
  const { agent, box, model, turn } = withHook('commit-msg', hook);
  model('grep -q "with a ticket" ~/asked && echo "SHOP-1 Add n" || echo "feat: n"');
  await turn(() => agent.write({ n: 'n' }));
  expect(box.git('log', '-1', '--format=%s')).toBe('SHOP-1 Add n');
  model('echo "feat: m"');
  expect(await turn(() => agent.write({ m: 'm' }))).toMatch(
    /^smart-commit: .*commit-msg[^]*ticket/,
  );
});

test.for(['link', 'hooksPath'])('an uncommitted hook runs, by %s, and stays away', async (way) => {
  const { agent, box, script, turn, committed } = setUp();
  script(
    'tools/commit-msg',
    'cd "$(dirname "$(realpath "$0")")/.."; touch ran; git add -A; git branch --show-current >> "$1"',
  );
  box.write({ '.git/hooks/README': '' });
  if (way === 'link') symlinkSync('../../tools/commit-msg', box.path('.git/hooks/commit-msg'));
  else box.git('config', 'core.hooksPath', box.path('tools'));
  await turn(() => agent.write({ n: 'n' }));
  expect([box.git('log', '-1', '--format=%B'), committed(), box.exists('ran')]).toEqual([
    'feat: do the thing\nfeature\n',
    'A n',
    false,
  ]);
});

test('post-commit and pre-push hooks see the commit, away from the work tree', async () => {
  const log = 'echo "$(git rev-parse HEAD) $(cat b.js) $1 $(cut -d" " -f2)" >> ~/log';
  const { agent, box, script, turn, addRemote } = withHook('post-commit', log, {
    branch: 'dev_develop',
  });
  script('.git/hooks/pre-push', `${log}; ! test -e m`);
  const remote = addRemote();
  await turn(() => agent.write({ n: 'n' }));
  const head = box.git('rev-parse', 'HEAD');
  expect(box.read(`${box.home}/log`)).toBe(`${head} three  \n${head} three origin ${head}\n`);
  expect(await turn(() => agent.write({ m: 'm' }))).toContain('pre-push hook refused');
  expect([remote('rev-parse', 'dev_develop'), box.git('rev-parse', '@{u}')]).toEqual([head, head]);
});
