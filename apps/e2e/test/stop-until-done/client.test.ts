import { mkdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createSandbox, textOf, toldToModel } from '@hooks/kit';
import type { ApiRequest, Turn } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { bash, claude, client, installPacks } from '../support/index.ts';

const isAgentJudge = ({ tools }: ApiRequest) =>
  tools?.some(({ name }) => name === 'StructuredOutput');
const isJudge = (request: ApiRequest) => !request.tools?.length || isAgentJudge(request);

/** Runs a turn in which the mock API plays Claude from `work`, and the judge from `verdicts`. */
async function play(options: object, work: Turn[], verdicts: object[]) {
  const files = { '.claude/hook-packs.json': JSON.stringify({ 'stop-until-done': options }) };
  const box = createSandbox({ git: true, files });
  installPacks(box, 'stop-until-done');
  mkdirSync(join(box.home, 'bin'));
  symlinkSync(client, join(box.home, 'bin/claude'));
  box.env.PATH = join(box.home, 'bin') + delimiter + box.env.PATH;
  const answer = (request: ApiRequest) => {
    if (!isJudge(request)) return work.shift() ?? 'Done.';
    const verdict = verdicts.shift() ?? { status: 400 };
    if ('status' in verdict) return verdict;
    return isAgentJudge(request)
      ? { tool: 'StructuredOutput', input: verdict }
      : JSON.stringify(verdict);
  };
  const { requests, exitCode } = await claude(box, {
    prompt: 'Add a tax helper and document it.',
    turns: Array<Turn>(20).fill(answer as Turn),
    sideTurn: answer as Turn,
  });
  expect(exitCode).toBe(0);
  return {
    box,
    judged: requests.filter(isJudge),
    worked: requests.filter((each) => !isJudge(each)),
  };
}

test('by default the nested client judges, within a limit', async () => {
  const { judged, worked } = await play(
    { model: 'claude-haiku-4-5' },
    ['The helper is there.', bash('echo tax > docs.md'), 'Documented.'],
    ['No documentation.', 'No example.', 'No more.'].map((reason) => ({ ok: false, reason })),
  );
  expect(toldToModel(worked[1]!)).toContain('No documentation.');
  expect([worked.length, judged.length, judged[0]!.model]).toEqual([4, 3, 'claude-haiku-4-5']);
  expect(JSON.stringify(judged[1]!.messages)).toMatch(
    /Add a tax helper.*No documentation.*echo tax.*Documented/,
  );
});

describe.for(['prompt', 'agent'])('as a %s handler', (handler) => {
  test('what remains reaches Claude, and the judge then knows that it was sent back', async () => {
    const { box, judged, worked } = await play(
      { handler, model: 'claude-haiku-4-5' },
      ['The helper is there.', bash('echo tax > docs.md'), 'Documented.'],
      [
        { ok: false, reason: 'The documentation is missing.' },
        { ok: true, reason: 'Both parts are done.' },
      ],
    );
    expect(toldToModel(worked[1]!)).toContain('The documentation is missing.');
    expect(box.exists('docs.md')).toBe(true);
    expect(worked).toHaveLength(3);
    const asked = judged.map(({ messages }) =>
      messages.map(({ content }) => textOf(content)).join(),
    );
    expect(asked).toEqual([
      expect.stringMatching(/to report a blocker[^]*"stop_hook_active":false/),
      expect.stringContaining('"stop_hook_active":true'),
    ]);
    expect(judged[0]!.model).toBe('claude-haiku-4-5');
    expect(judged[0]!.tools?.some(({ name }) => name === 'Read') ?? false).toBe(
      handler === 'agent',
    );
  });

  test('a judge that fails lets Claude stop', async () => {
    const { judged, worked } = await play({ handler }, ['Which tax rate?'], []);
    expect(judged.length).toBeGreaterThan(0);
    expect(worked).toHaveLength(1);
  });
});

test('the client ends the loop of a judge that never agrees', async () => {
  const refusals = Array.from({ length: 19 }, () => ({ ok: false, reason: 'More.' }));
  expect((await play({ handler: 'prompt' }, [], refusals)).worked).toHaveLength(9);
});
