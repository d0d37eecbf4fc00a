import { expect, test } from 'vitest';
import { clientShell } from '../src/client.ts';
import { NO_FILES } from '../src/shell.ts';
import { project } from './project.ts';

const { effects, home } = project({ 'a.zsh': '#!/usr/bin/env zsh\nl=(a b); rm $l' });

test.for([
  ['dirs=(dist src); rm -r $dirs', 'delete -r dist, delete -r src'],
  ['for d in "my docs" dist; do rm -r $d; done', 'delete -r my docs, delete -r dist'],
  ['l=(a); l+=b; l[1]=c; rm $l', 'delete c, delete b'],
  ['l=(a b); l=c; rm $l', 'delete c'],
  ['f=src/lib/c.ts; rm -r $f:h', 'delete -r src/lib'],
  ['g="src/*.ts"; rm $g $~g', 'delete src/*.ts, delete src/a.ts, delete src/b.ts'],
  ['f="a b"; rm $=f', 'delete a, delete b'],
  ['setopt SH_WORD_SPLIT; f="a b"; rm $f', 'delete a, delete b'],
  ['for f in ${(f)"$(cat list.txt)"}; do rm -r $f; done', 'delete -r src/a.ts, delete -r dist'],
  ['l=(a b); rm ${(Oa)l}', 'delete ?'],
  ['echo ${${(u)$(rm a)}%x}', 'delete a'],
  ['echo src | read d; rm -r $d', 'delete -r src'],
  ['echo >! .env', 'overwrite .env'],
  [`bash -c 'l=(a b); rm $l'`, 'delete a'],
])('in zsh: %s', async ([command, expected]) => {
  expect(await effects(command, { env: { HOME: home, SHELL: '/bin/zsh' } })).toBe(expected);
});

test.for([`zsh -c 'l=(a b); rm $l'`, './a.zsh'])('from bash: %s', async (command) => {
  expect(await effects(command)).toBe('delete a, delete b');
});

test.for([
  [{ SHELL: '/bin/zsh' }, 'zsh'],
  [{ SHELL: '/bin/bash' }, 'bash'],
  [{ SHELL: '/bin/zsh', CLAUDE_CODE_SHELL: '/opt/homebrew/bin/bash' }, 'bash'],
  [{ SHELL: '/usr/bin/fish' }, 'zsh'],
  [{}, 'zsh'],
] as const)('with zsh installed, %j means %s', ([env, expected]) => {
  const stat = () => ({ kind: 'file' as const, size: 0, modified: 0 });
  expect(clientShell(env, { ...NO_FILES, stat })).toBe(expected);
});

test('without zsh, no SHELL means bash', () => expect(clientShell({}, NO_FILES)).toBe('bash'));
