import { DOCKERS } from '../docker.ts';
import { expandGitAlias, mayBeGitAlias } from '../git-alias.ts';
import type { Follower } from '../shell.ts';
import type { Invocation } from '../types.ts';
import { among } from '../word.ts';
import { SHELLS, WRAPPERS } from './names.ts';
import { packageManager } from './package-managers.ts';

const FOLLOWERS: readonly (readonly [names: string, load: () => Promise<Follower>])[] = [
  [WRAPPERS, async () => (await import('./wrappers.ts')).unwrap],
  ['dotenv dotenv-cli dotenvx env-cmd', async () => (await import('./env-loaders.ts')).envLoader],
  [DOCKERS, async () => (await import('./docker.ts')).docker],
  ['ssh', async () => (await import('./remote.ts')).ssh],
  ['kubectl oc', async () => (await import('./remote.ts')).kubectl],
  ['ansible', async () => (await import('./remote.ts')).ansible],
  ['heroku', async () => (await import('./remote.ts')).heroku],
  ['fly flyctl', async () => (await import('./remote.ts')).fly],
  [SHELLS, async () => (await import('./scripts.ts')).shell],
  ['npm pnpm yarn bun', () => Promise.resolve(packageManager)],
  [
    'concurrently conc npm-run-all npm-run-all2 run-s run-p turbo lerna composer',
    async () => (await import('./task-runners.ts')).taskRunner,
  ],
  ['make gmake', async () => (await import('../make/make.ts')).make],
  [
    'python py node nodejs tsx ts-node deno',
    async () => (await import('./interpreters.ts')).interpreter,
  ],
  ['perl ruby', async () => (await import('../code/effects/perl-ruby.ts')).perlOrRuby],
  ['powershell pwsh cmd', async () => (await import('../windows/shells.ts')).windowsShell],
  ['fd fdfind', async () => (await import('./fd.ts')).fd],
  ['xargs', async () => (await import('./xargs.ts')).xargs],
  ['parallel', async () => (await import('./xargs.ts')).parallel],
];

/** Launchers of installed tools and build systems, which are long and do what the tool does. */
const NOT_THE_USERS =
  /(?:^|\/)(?:node_modules|\.?venv|vendor)\/|^\/(?:usr|bin|sbin|opt|nix)\/|(?:gradlew|mvnw|configure)$/;

export async function followerOf(invocation: Invocation): Promise<Follower | undefined> {
  const { program, name, args } = invocation;
  if (program === 'find') {
    const acts = args.some(({ text }) => /^-(?:delete|exec|ok)/.test(text));
    return acts ? (await import('./find.ts')).find : undefined;
  }
  const isUsersFile = name.text.includes('/') && !NOT_THE_USERS.test(name.text);
  if (program === 'git' && !isUsersFile) {
    if (mayBeGitAlias(invocation)) return (git, { options }) => expandGitAlias(git, options.askGit);
    const runs = args.some(({ text }) => among('rebase bisect foreach', text));
    return runs ? (await import('./git-runners.ts')).gitRunner : undefined;
  }
  const known = FOLLOWERS.find(([names]) =>
    among(names, program.replace(/^python[\d.]+$/, 'python')),
  );
  // `bin/script` and `scripts/arch` only share a wrapper's name.
  if (known && !(isUsersFile && known[0] === WRAPPERS)) return known[1]();
  if (!isUsersFile) return undefined;
  const { localScript } = await import('./scripts.ts');
  return async (...call) => (await localScript(...call)) ?? (await known?.[1]())?.(...call);
}
