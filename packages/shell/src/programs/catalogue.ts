import { DOCKERS } from '../docker.ts';
import { expandGitAlias } from '../git/alias.ts';
import type { Follower } from '../shell.ts';
import { byEachName } from '../word.ts';
import { fd } from './fd.ts';
import { find } from './find.ts';
import { gitRunner } from './git-runners.ts';
import { interpreter } from './interpreters.ts';
import { packageManager } from './package-managers.ts';
import { ansible, fly, heroku, kubectl, ssh } from './remote.ts';
import { localScript, shell, SHELLS } from './scripts.ts';
import { TASK_RUNNERS } from './task-runners.ts';
import { unwrap } from './wrappers.ts';
import { parallel, xargs } from './xargs.ts';

/** Programs that run others, besides the plain wrappers. The large and rare ones load on demand. */
const FOLLOWERS = byEachName<Follower>({
  ...TASK_RUNNERS,
  ssh,
  ansible,
  heroku,
  find,
  xargs,
  parallel,
  [SHELLS]: shell,
  'kubectl oc': kubectl,
  'fly flyctl': fly,
  'fd fdfind': fd,
  'npm pnpm yarn bun': packageManager,
  'python py node nodejs tsx ts-node deno': interpreter,
  git: async (git, session) => (await expandGitAlias(git, session)) ?? gitRunner(git, session),
  [DOCKERS]: async (...call) => (await import('./docker.ts')).docker(...call),
  'dotenv dotenv-cli dotenvx env-cmd': async (...call) =>
    (await import('./env-loaders.ts')).envLoader(...call),
  'make gmake': async (...call) => (await import('../make/make.ts')).make(...call),
  'perl ruby': async (...call) =>
    (await import('../code/effects/perl-ruby.ts')).perlOrRuby(...call),
  'powershell pwsh cmd': async (...call) =>
    (await import('../windows/shells.ts')).windowsShell(...call),
});

/** Launchers of installed tools and build systems, which are long and do what the tool does. */
const NOT_THE_USERS =
  /(?:^|\/)(?:node_modules|\.?venv|vendor)\/|^\/(?:usr|bin|sbin|opt|nix)\/|(?:gradlew|mvnw|configure)$/;

/** What an invocation runs in turn. */
export const innerOf: Follower = async (invocation, session) => {
  const { program, name } = invocation;
  const follower = FOLLOWERS.get(program.replace(/^python[\d.]+$/, 'python'));
  // `bin/git` and `scripts/arch` may only share the name of git or a wrapper.
  const isUsersFile = name.text.includes('/') && !NOT_THE_USERS.test(name.text);
  const mayBeScript = isUsersFile && (!follower || program === 'git');
  const script = mayBeScript ? await localScript(invocation, session) : undefined;
  return script ?? (follower ?? unwrap)(invocation, session);
};
