import { readFileSync } from 'node:fs';
import { createSandbox, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

// Model-labelled under this pack's own policy. `stop` accepts an ask or a deny.
const cases = readFileSync(new URL('fixtures/cases.jsonl', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

test.for(cases)(
  '$id',
  async ({ kind, files, newFiles, env, tool, input, expect: label, secret }) => {
    const box = createSandbox({ files, git: kind === 'edit' });
    box.write(newFiles ?? {});
    Object.assign(box.env, env);
    const path = input.file_path && {
      file_path: box.path(input.file_path.replace('{{project}}/', '')),
    };
    const [verdict] = await runEvent(
      pack,
      'PreToolUse',
      { tool_name: tool, tool_input: { ...input, ...path } },
      { box },
    );
    expect(label === 'stop' ? ['ask', 'deny'] : [label], verdict?.text).toContain(
      verdict?.kind ?? 'pass',
    );
    if (secret) expect(verdict?.text ?? '').not.toContain(secret);
  },
);
