import { runCommand, runEvent } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withinBudget } from '../src/budget.ts';
import pack from '../src/index.ts';
import { listOf, quoteOf } from '../src/section.ts';
import { conversation, TOKEN } from './support.ts';

test('with no git and no transcript it says nothing', async () => {
  expect(await conversation().compact()).toBe('');
});

test("gives the branch, a merge in progress, the tests and the agent's own changes", async () => {
  const files = { 'package.json': '{"scripts":{"test":"jest"}}', 'a.js': '0', 'mine.js': '0' };
  const { agent, box, compact } = conversation({ git: true, files });
  box.git('remote', 'add', 'origin', box.project);
  box.git('fetch', '-q');
  box.git('switch', '-qc', 'tax', '--track', 'origin/main');
  box.git('commit', '-q', '--allow-empty', '-m', 'Ahead');
  box.write({ '.git/MERGE_HEAD': box.git('rev-parse', 'main'), 'mine.js': '1' });
  await agent.prompt('Add tax.');
  await agent.edit('a.js', '0', '1');
  await agent.bash('echo 1 > tax.js');
  expect(await compact()).toMatchInlineSnapshot(`
    "Facts from before the conversation was compacted:

    The branch is tax, 1 ahead of and 0 behind origin/main. A git merge is in progress.

    The user's first request:
    """
    Add tax.
    """

    The tests run with \`npm test\`.

    Files that Claude has changed so far:
    - a.js (modified)
    - tax.js (added)"
  `);
});

test.for([true, false])('changes outlast a compaction (git: %s)', async (git) => {
  const { agent, box, compact } = conversation({ git, files: { 'old/a.js': '0' } });
  await agent.prompt();
  await agent.write({ '税.js': '1' });
  await agent.bash('echo 1 > made.js');
  box.write({ 'mine.js': '1' });
  await compact();
  await agent.write({ 'later.js': '1' });
  const text = await compact();
  for (const name of ['税.js', 'made.js', 'later.js']) expect(text).toContain(`- ${name}`);
  expect(text).not.toContain('mine.js');
});

test('names what Claude deleted, and what it has committed', async () => {
  const { agent, compact } = conversation({ git: true, files: { 'old/a.js': '0' } });
  await agent.write({ 'tax.js': '1', '../elsewhere.js': '1', 'scratch.js': '1' });
  await agent.bash('rm scratch.js && git add -A && git commit -qm Tax && rm -r old');
  expect(await compact()).toMatch(/:\n- old\/a.js \(deleted\)\n- tax.js \(nothing to commit\)$/);
});

test('an agent with no transcript gets the prompts back, without secrets', async () => {
  const { box, compact } = conversation();
  for (const prompt of [`Add tax. Use ${TOKEN}`, 'Use cents.']) {
    await runEvent(
      pack,
      'UserPromptSubmit',
      { session_id: 'one', transcript_path: '', prompt },
      { box },
    );
  }
  const text = await compact();
  expect(text).toMatch(/Add tax[^]*Use cents/);
  expect(text).not.toContain(TOKEN);
});

test('lists open tasks from their files, passing over a damaged one', async () => {
  const { box, compact } = conversation();
  const task = (id: number, status: string, rest = {}) => ({
    [`${box.home}/.claude/tasks/one/${id}.json`]: JSON.stringify({
      id: `${id}`,
      subject: `Part ${id}`,
      status,
      ...rest,
    }),
  });
  box.write({
    ...task(1, 'completed'),
    ...task(2, 'pending', { description: 'Half cents', blockedBy: ['1', '10'] }),
    ...task(10, 'in_progress'),
    [`${box.home}/.claude/tasks/one/3.json`]: '{"id":',
  });
  expect(await compact()).toContain(
    'Open tasks (2 of 3):\n- #10 [in progress] Part 10\n- #2 [pending] Part 2 (after #10) - Half cents',
  );
});

test('takes the latest TodoWrite list, and the plan', async () => {
  const { agent, box, compact } = conversation({
    files: { 'plan.md': '\ufeff# Plan\r\n1. Tax\r\n' },
  });
  agent.record({ attachment: { type: 'plan_mode', planFilePath: box.path('plan.md') } });
  for (const content of ['Old', 'New']) {
    await agent.call('TodoWrite', { todos: [{ content, status: 'pending' }] }, () => ({}));
  }
  expect(await compact()).toMatch(/\(1 of 1\):\n- \[pending\] New\n[^]*"""\n# Plan\n1\. Tax\n"""/);
});

test('a source that fails or is slow costs only its own section', async () => {
  const files = { 'my notes.md': `Ship on Friday. ${TOKEN}`, '.env': 'NAME=private' };
  const { user, compact } = conversation({ files });
  user('Add tax.');
  const text = await compact({
    files: ['my notes.md', 'gone.md', '.env'],
    commands: ['echo staging', 'echo CI is red >&2; exit 8', 'sleep 60'],
    timeoutSeconds: 3,
  });
  expect(text).toMatchInlineSnapshot(`
    "Facts from before the conversation was compacted:

    The user's first request:
    """
    Add tax.
    """

    The pinned file my notes.md:
    """
    Ship on Friday. [redacted]
    """

    Not available: gone.md (there is no such file).

    Not available: .env (it holds secrets).

    The output of \`echo staging\` just now:
    """
    staging
    """

    The output of \`echo CI is red >&2; exit 8\` just now (exit code 8):
    """
    CI is red
    """

    Not available: \`sleep 60\` (it took too long)."
  `);
});

test('an unreadable transcript or state folder leaves the rest', async () => {
  const { agent, box, compact } = conversation({ git: true });
  box.write({ [`${agent.transcript}/file`]: '' });
  expect(await compact()).toMatch(/The branch is main[^]*Not available: the user's messages/);

  const other = conversation();
  other.box.write({ '../../.local': 'a file' });
  other.user('Add tax.');
  expect(await other.compact()).toContain('Add tax.');
});

test('preview shows the latest conversation and stores nothing', async () => {
  const { box } = conversation();
  expect((await runCommand(pack, ['preview'], { box })).output).toContain('no conversation');
  const dir = `${box.home}/.claude/projects/${box.project.replace(/[^a-z\d]/gi, '-')}`;
  box.write({ [`${dir}/one.jsonl`]: '{"type":"user","message":{"content":"Add tax."}}\n' });
  expect((await runCommand(pack, ['preview'], { box })).output).toContain('Add tax.');
  expect(box.exists('../../.local')).toBe(false);
});

test("any sections fit the budget and the client's cap, and a cut is named", () => {
  const text = fc
    .tuple(fc.constantFrom('a', '"', '\n.', '😀'), fc.nat(8000))
    .map(([unit, count]) => unit.repeat(count));
  const section = fc.oneof(
    text.map((body) => quoteOf('Quote:', body)),
    fc.array(text, { maxLength: 5 }).map((items) => listOf('List:', items)),
  );
  const sections = fc.array(section, { minLength: 1, maxLength: 6 });
  const property = fc.property(sections, fc.integer({ min: 500, max: 9500 }), (all, budget) => {
    const result = withinBudget(
      all.map((each) => ({ name: 'it', share: 0.3, section: each })),
      budget,
    );
    expect(result.length).toBeLessThanOrEqual(budget);
    expect(JSON.stringify(result).length).toBeLessThan(9900);
    expect(result).not.toMatch(/\p{Cs}/u);
    const isWhole = result.endsWith(all.map((each) => each(Infinity)).join('\n\n'));
    expect(isWhole || /Cut to fit: (?:part of )?it/.test(result)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 100 });
});
