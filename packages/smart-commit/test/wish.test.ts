import { rmSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wishIn } from '../src/wish.ts';
import { conversation, setUp } from './support.ts';

const lines = (text) => text.trim().split('\n');

test.for(
  lines(`
Do not commit anything
Fix the bug, but leave it uncommitted.
先不要提交
修一下这个问题，别提交。
改完先别commit，我要看看
暂不提交代码
我自己提交
Rename it. Don’t commit yet!
fix the typo dont commit anything
Please don't commit or push.
Add the test; do not stage, commit or push anything
**Do NOT commit** these changes
- no commits please
Refactor the parser without committing.
Keep your changes uncommitted so I can review
I'll commit it myself
Let me review it before you commit.
I don't want you to commit this.
Never run \`git commit\`
Only commit when I say so
Hold off on committing for now
Try it (don't commit)
Don't make any commits.
"Don't commit anything"`),
)('holds: %s', (prompt) => expect(wishIn(prompt)).toBe('hold'));

test.for(
  lines(`
Commit it
Looks good, commit.
OK, go ahead and commit the changes
Can you commit this?
You can commit now
Add a test and make a commit.
Don't forget to commit
commit and push
可以提交了
提交吧
帮我提交代码`),
)('asks: %s', (prompt) => expect(wishIn(prompt)).toBe('commit'));

test.for(
  lines(`
Why does the transaction not commit?
Don't commit the transaction if validation fails
Do not commit secrets or .env files
Which commit broke the build?
Revert the last commit.
Add a pre-commit hook
The pooled connections don't commit until they flush
Show the text "Do not commit anything" in the banner
Make the error say 'do not commit, ask first' instead
List the uncommitted changes
Handle a repository with no commits.
Sketch it without committing to a design
I will look at it and commit it to memory
Why didn't you commit?
表单校验失败时不要提交表单
看看最近的提交记录
点击提交按钮没有反应`),
)('neither: %s', (prompt) => expect(wishIn(prompt)).toBeUndefined());

test.for(['commit it', 'resume'])('a request for no commits holds until: %s', async (release) => {
  const { agent, box, turn, count, command, committed } = setUp({ options: { model: false } });
  expect(await turn(() => agent.write({ n: 'n' }), { text: "Add n. Don't commit." })).toContain(
    'as you asked',
  );
  expect(await turn(() => agent.write({ m: 'm' }), { text: 'Which commit added a.js?' })).toBe('');
  const next = conversation(box, { model: false }, 'next');
  expect(await next.turn(() => next.agent.write({ o: 'o' }))).toContain('as you asked');
  expect(count()).toBe(1);
  if (release === 'resume') await command('resume');
  await turn(() => {}, { text: release });
  expect(committed()).toBe('A m\nA n');
});

test('the model gets the request, and its veto lasts while it cannot be asked', async () => {
  const { agent, model, turn, count, asked, command } = setUp();
  model('grep -q einchecken ~/asked && echo "NO COMMIT: nichts einchecken" || echo "feat: x"');
  const text = 'Bitte nichts einchecken';
  expect(await turn(() => agent.write({ n: 'n' }), { text })).toContain('nichts einchecken');
  await turn(() => agent.write({ m: 'm' }), { text: 'Weiter' });
  expect(asked()).toMatch(/<request>\nBitte[^]*<request>\nWeiter/);
  model('exit 1');
  await turn(() => agent.write({ o: 'o' }));
  expect(count()).toBe(1);
  await command('resume');
  await turn();
  expect([count(), asked().includes('einchecken')]).toEqual([2, false]);
});

test('a request for no commits holds although it could not be saved', async () => {
  const { agent, box, turn, count } = setUp();
  const blocked = `${box.home}/.local/state/hook-packs/smart-commit-conversations`;
  box.write({ [blocked]: '' });
  await turn(() => rmSync(blocked), { text: "Don't commit anything." });
  expect(await turn(() => agent.write({ n: 'n' }))).toContain('as you asked');
  await turn(undefined, { text: 'Commit it.' });
  expect(count()).toBe(2);
});
