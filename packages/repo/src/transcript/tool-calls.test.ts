import { createSandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { toolCallsOf } from './tool-calls.ts';

const timestamp = (second) => new Date(second * 1000).toISOString();
const asked = (id, at, rest?) => ({
  type: 'assistant',
  timestamp: timestamp(at),
  message: { content: [{ type: 'tool_use', id, name: 'Bash', input: {} }] },
  ...rest,
});
const started = (id, at) => ({ type: 'call-started', timestamp: timestamp(at), toolUseId: id });
const ended = (id, at) => ({
  type: 'user',
  timestamp: timestamp(at),
  message: { content: [{ type: 'tool_result', tool_use_id: id, content: 'out' }] },
});
const lines = (...records) =>
  records
    .map((record) => (typeof record === 'string' ? record : JSON.stringify(record)))
    .join('\n');

test('calls are paired with their starts and results, in whatever order those were written', () => {
  const box = createSandbox({
    files: {
      's.jsonl': lines(
        asked('old', 10),
        ended('old', 11),
        asked('long', 20),
        '["tool_use"]',
        started('early', 200),
        ended('long', 199),
        asked('early', 200),
        ended('early', 201),
        asked('open', 300),
        '{"type":"tool_result',
      ),
      's/subagents/agent-1.jsonl': lines(asked('sub', 150, { agentId: '1' }), ended('sub', 151)),
    },
  });
  const calls = [...toolCallsOf(box.path('s.jsonl'), { since: 100_000 })];
  expect(
    calls.map(({ id, startedAt, result, agentId }) => [
      id,
      startedAt,
      result?.at,
      result?.outcome,
      agentId,
    ]),
  ).toEqual([
    ['open', undefined, undefined, undefined, undefined],
    ['early', 200_000, 201_000, 'ran', undefined],
    ['long', undefined, 199_000, 'ran', undefined],
    ['sub', undefined, 151_000, 'ran', '1'],
  ]);
});
