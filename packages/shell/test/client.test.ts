import { expect, test } from 'vitest';
import { display } from '../src/index.ts';
import { invocationsOf } from '../src/node.ts';
import { project } from './project.ts';

const { cwd, home } = project({
  '../.zshenv': 'WORK=~/Documents\neval "$(brew shellenv)"\n',
  '../.bashrc': 'EARLY=1\ncase $- in *i*) ;; *) return ;; esac\nLATE=1\nrm -r ~/.cache\n',
  '../.claude/session-env/a/sessionstart-hook-0.sh': 'export OUT=src\n',
  '../.claude/session-env/b/sessionstart-hook-0.sh': 'eval "$(direnv export bash)"\n',
  '../.claude/shell-snapshots/snapshot-bash-1.sh': String.raw`shopt -s dotglob
eval $'wipe () \n{ \n    rm -r "$@"\n}' > /dev/null 2>&1
alias -- gone='wipe '\''my docs'\'''
alias -- psql='psql -h db'
alias -- rm='rm -i'
`,
  '../.claude/shell-snapshots/snapshot-zsh-1.sh': 'wipe () {\n\trm -r "$@"\n}\n',
});

async function last(command, session_id, env = {}) {
  const call = { tool_name: 'Bash', tool_input: { command }, cwd, session_id };
  const reading = await invocationsOf(call, { env: { HOME: home, SHELL: '/bin/bash', ...env } });
  const { program, args } = reading.at(-1);
  return [program, ...args.map(display)].join(' ').replace(home, '~');
}

test.for([
  ['echo $OUT', 'a', {}, 'echo src'],
  ['echo $OUT', 'a', { OUT: 'dist' }, 'echo src'],
  ['echo /$OUT', 'b', {}, 'echo /$OUT'],
  ['echo /$OUT', 'c', {}, 'echo /'],
  ['echo $WORK', 'c', { SHELL: '/bin/zsh' }, 'echo ~/Documents'],
  ['echo ${OUT:-dist}', 'c', { SHELL: '/bin/zsh' }, 'echo $OUT'],
  ['echo ${OUT:-dist}', 'c', { SHELL: '/bin/zsh', SHLVL: '1' }, 'echo dist'],
  ['echo $EARLY/$LATE', 'c', {}, 'echo 1/'],
  ['echo $EARLY/$LATE', 'c', { SHLVL: '1' }, 'echo /'],
  ['echo $CLAUDE_PROJECT_DIR/dist', 'c', { CLAUDE_PROJECT_DIR: cwd }, 'echo /dist'],
  ['echo *nv', 'c', {}, 'echo .env'],
  ['wipe src', 'c', {}, 'rm -r src'],
  ['wipe src', 'c', { SHELL: '/bin/zsh' }, 'rm -r src'],
  ['gone src', 'c', {}, 'rm -r my docs src'],
  ['psql -l', 'c', {}, 'psql -h db -l'],
  ['rm a', 'c', {}, 'rm a'],
  ['sh -c "wipe src"', 'c', {}, 'wipe src'],
])("the client's shell takes %s (%s, %j)", async ([command, conversation, env, expected]) => {
  expect(await last(command, conversation, env)).toBe(expected);
});
