import { existsSync } from 'node:fs';
import { createSandbox, toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude, installPacks } from '../support/index.ts';

const PROFILE = 'FROM_PROFILE=.env\nalias show=cat\npeek() { head "$@"; }\n';
const setsVariable = { type: 'command', command: 'echo FROM_HOOK=.env >> "$CLAUDE_ENV_FILE"' };

test.for([
  ['/bin/bash', { '../../.bashrc': PROFILE }],
  ['/usr/bin/zsh', { '../../.zshenv': PROFILE, '../../.zshrc': PROFILE }],
])('a command is read with what %s starts with', async ([shell, files], { skip }) => {
  skip(!existsSync(shell));
  const settings = { hooks: { SessionStart: [{ hooks: [setsVariable] }] } };
  const box = createSandbox({
    git: true,
    files: { ...files, '.env': 'PASSWORD=hunter\n', 'a.txt': 'plain text' },
  });
  box.write({ '.claude/settings.local.json': JSON.stringify(settings) });
  installPacks(box, 'guard-files');
  box.env.SHELL = shell;
  const stopped = ['cat $FROM_PROFILE', 'cat $FROM_HOOK', 'show .env', 'peek .env'];
  const { requests } = await claude(box, {
    turns: ['export EARLIER=.env', 'show a.txt $EARLIER', ...stopped].map(bash),
  });
  const [plain, ...rest] = requests.slice(-5).map(toldToModel);
  expect(plain).toContain('plain text');
  expect(plain).not.toContain('hunter');
  for (const told of rest) expect(told).toContain('Reading .env would expose');
});
