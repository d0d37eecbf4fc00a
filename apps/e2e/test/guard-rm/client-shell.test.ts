import { existsSync } from 'node:fs';
import { createSandbox, toldToModel } from '@hooks/kit';
import { invocationsOf } from '@hooks/shell/node';
import { expect, test } from 'vitest';
import { bash, claude } from '../support/index.ts';

const command = 'list=(one two); echo picked $list end';

test
  .skipIf(!existsSync('/bin/zsh'))
  .for([
    { SHELL: '/bin/zsh' },
    { SHELL: '/bin/bash' },
    { SHELL: '/bin/sh' },
    { SHELL: '/bin/zsh', CLAUDE_CODE_SHELL: '/bin/bash' },
  ])('a command is read as the shell that the client picks for %j', async (env) => {
  const box = createSandbox();
  const { requests } = await claude(box, { env, turns: [bash(command)] });
  const call = { tool_name: 'Bash', tool_input: { command }, cwd: box.project };
  const [echo] = await invocationsOf(call, { env });
  expect(requests.map(toldToModel).join('\n')).toContain(
    echo?.args.map(({ text }) => text).join(' '),
  );
});
