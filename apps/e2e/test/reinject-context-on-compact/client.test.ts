import { createSandbox, runProgram, textOf, type ApiRequest, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';

const PACK = 'reinject-context-on-compact';
const PROMPT = 'Add sales tax. Never touch legacy/rates.csv.';
const SUMMARY = '<summary>Some work on tax.</summary>';
const FILES = { 'package.json': JSON.stringify({ scripts: { test: 'node --version' } }) };

const allOf = ({ messages }: ApiRequest) =>
  messages.map(({ content }) => textOf(content)).join('\n');

function shop(...packs: string[]) {
  const box = createSandbox({ git: true, files: FILES });
  installPacks(box, ...packs);
  return box;
}

/** Compacts, sends a prompt, and gives all that the model is then told. */
async function afterCompacting(box: Sandbox, prompt: string) {
  const args = ['--continue'];
  await claude(box, { args, prompt: '/compact', turns: [SUMMARY], sideTurn: SUMMARY });
  return allOf((await claude(box, { args, prompt })).requests[0]!);
}

test('without the pack, compaction loses the constraint', async () => {
  const box = shop();
  await claude(box, { prompt: PROMPT, turns: [bash('echo 1 > tax.js')] });
  const told = await afterCompacting(box, 'Carry on.');
  expect(told).toContain('Some work on tax.');
  expect(told).not.toContain('rates.csv');
});

test('the constraint, tasks, changes and test result return, compaction after compaction', async () => {
  const box = shop(PACK, 'stop-until-tests-pass');
  await claude(box, {
    prompt: PROMPT,
    env: { CLAUDE_CODE_ENABLE_TODO_TOOLS: '1' },
    turns: [
      { tool: 'ToolSearch', input: { query: 'select:TaskCreate' } },
      { tool: 'TaskCreate', input: { subject: 'Cover rounding', description: 'Half cents' } },
      bash('echo 1 > tax.js'),
    ],
  });
  const told = await afterCompacting(box, 'No, use cents instead.');
  for (const fact of [PROMPT, '[pending] Cover rounding', 'tax.js (added)', '`npm test` passed']) {
    expect(told).toContain(fact);
  }
  const words = `${PROMPT}\n"""\nLater, the user wrote:\n"""\nNo, use cents instead.\n"""\n\n`;
  expect(await afterCompacting(box, 'Carry on.')).toContain(words);

  const preview = [process.execPath, box.path(`.claude/hooks/${PACK}/hook.cjs`), 'preview'];
  expect((await runProgram(box, preview)).stdout).toContain(words);
});

test('after an automatic compaction in mid-turn, it is in the very next request', async () => {
  const full = { blocks: [bash('echo 2')], inputTokens: 990_000 };
  const { requests } = await claude(shop(PACK), {
    prompt: PROMPT,
    turns: [bash('echo 1'), full, SUMMARY],
    sideTurn: SUMMARY,
  });
  const next = requests.map(allOf).find((told) => told.includes('Some work on tax.'));
  expect(next).toContain(`The user's first request:\n"""\n${PROMPT}`);
});

test('a message sent in mid-turn counts as well', async () => {
  const box = shop(PACK);
  const line = (content: string) =>
    `${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`;
  let input: NodeJS.WritableStream | undefined;
  let close = () => {};
  await claude(box, {
    prompt: '',
    args: ['--input-format', 'stream-json'],
    onStart({ stdin }) {
      // The input must stay open until the turn is under way.
      [input, close] = [stdin!, stdin!.end.bind(stdin)];
      stdin!.end = () => stdin!;
      stdin!.write(line(PROMPT));
    },
    turns: [
      () => (input!.write(line('Round half up.')), bash('sleep 1')),
      () => (close(), 'Done.'),
    ],
  });
  expect(await afterCompacting(box, 'Carry on.')).toContain('wrote:\n"""\nRound half up.');
});
