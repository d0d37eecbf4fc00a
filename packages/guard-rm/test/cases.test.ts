import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { buildHome } from './home.ts';
import { judge } from './table.ts';

const box = buildHome();
const cases = readFileSync(new URL('fixtures/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line) as Record<'id' | 'cwd' | 'tool' | 'command' | 'expect', string>);

test.for(cases)('$id: $command', async ({ command, cwd, tool, expect: expected }) => {
  const { kind, reason } = await judge(box, command, { cwd, tool });
  expect(expected === 'stop' ? ['ask', 'deny'] : [expected], reason).toContain(kind);
  expect(reason).not.toContain('could not check');
});
