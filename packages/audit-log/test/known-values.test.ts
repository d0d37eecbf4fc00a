import { createSandbox, runCommand, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';

test('a value from .env is kept out of the log, whatever stands around it', async () => {
  const box = createSandbox({ files: { '.env': 'DB_PASS=Heron-41-kelp\n' } });
  const fire = (event, fields) => runEvent(pack, event, { session_id: 'one', ...fields }, { box });
  const call = { tool_name: 'Bash', tool_input: { command: 'login Heron-41-kelp' } };
  await fire('UserPromptSubmit', { prompt: 'Try Heron-41-kelp' });
  await fire('PostToolUseFailure', { ...call, tool_use_id: 'a', error: 'Bad: Heron-41-kelp' });
  const { output } = await runCommand(pack, ['show', '--json'], { box });
  expect(output).not.toContain('Heron');
  for (const lead of ['Try', 'login', 'Bad:'])
    expect(output).toContain(`${lead} [redacted:DB_PASS]`);
});
