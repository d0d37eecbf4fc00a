import { ask, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import {
  among,
  gitOperation,
  isGit,
  parseFlags,
  pathFrom,
  REPACKS_FILES,
  UNKNOWN,
  UPLOADS_FILES,
  word,
  type Effect,
  type GitOperation,
  type Invocation,
} from '@hooks/shell';
import { readingOf } from '@hooks/shell/node';
import type { Access } from './access.ts';
import { noteGenerated } from './generated.ts';
import { feedsOnlyNames, hidesValues, SUMMARISERS } from './names-only.ts';
import type { Options } from './options.ts';
import { real } from './places.ts';
import { policyFor, type Policy } from './policy.ts';
import { searchesOf, secretsFound } from './search.ts';

/** Commands that turn a file's text into variables and show none of it. */
const LOADERS = 'export env eval source . declare';
/** Clients that take an address or a password as an argument, and do not print it. */
const CLIENTS = 'psql pg_dump pg_isready mysql mysqldump mongosh redis-cli';
const COPIERS = `cp scp rsync tar zip ${REPACKS_FILES} ${UPLOADS_FILES}`;

export async function judgeCommand(
  call: InputOf<'beforeBash'>,
  options: Options,
  context: Context,
): Promise<AnswerOf<'beforeBash'>> {
  const invocations = (await readingOf(call, context)).filter(({ elsewhere }) => !elsewhere);
  if (invocations.some(removesPack)) {
    return ask(
      'This would remove or disable a hook, which can switch a guard off.\nLeave that to the user.',
    );
  }
  const gitCalls = invocations.flatMap((invocation) => gitOperation(invocation) ?? []);
  if (gitCalls.some(({ subcommand }) => among('stash switch checkout', subcommand))) {
    const { judgeGitMoves } = await import('./git-moves.ts');
    const objection = await judgeGitMoves(gitCalls, real(context.projectDir));
    if (objection) return objection;
  }
  if (!invocations.some(touchesFiles)) return undefined;
  const policy = policyFor(options, context);
  const pipedInto = new Map(invocations.map((invocation) => [invocation.input?.from, invocation]));
  const accesses: Access[][] = [];
  for (const invocation of invocations) {
    const shows =
      showsWhatItReads(invocation, pipedInto.get(invocation)) &&
      !hidesValues(invocation, pipedInto) &&
      !feedsOnlyNames(invocation, invocations);
    accesses.push(
      invocation.effects.flatMap((effect) => accessOf(effect, invocation, shows, policy)),
      gitAccesses(invocation),
    );
    for (const search of shows ? searchesOf(invocation, pipedInto.get(invocation)) : []) {
      accesses.push(await secretsFound(search, policy));
    }
  }
  const verdict = policy.judge(accesses.flat());
  if (verdict) return verdict;

  const edited = invocations
    .filter((each) => !inScript(each))
    .flatMap(({ effects }) => effects)
    .find(({ kind }) => kind === 'edit');
  return edited?.path ? noteGenerated(edited.path, call, options, context) : undefined;
}

function touchesFiles(invocation: Invocation): boolean {
  return (
    invocation.effects.length + searchesOf(invocation).length + gitAccesses(invocation).length > 0
  );
}

/** A project's own script is a program like any other, unless this command has just written it. */
function inScript({ via, fs }: Invocation): boolean {
  return via.some(({ file }) => file !== undefined && !fs.stat(file)?.fresh);
}

function showsWhatItReads(invocation: Invocation, next: Invocation | undefined): boolean {
  const { program, substitutedInto, redirections, args } = invocation;
  if (
    among(`${LOADERS} ${CLIENTS} test [ [[`, substitutedInto ?? '') ||
    isSilent(invocation) ||
    among(SUMMARISERS, program) ||
    among(SUMMARISERS, next?.program ?? '')
  )
    return false;
  if (!inScript(invocation)) return true;
  const prints = args.length > 0 && !among(COPIERS, program) && redirections.length === 0;
  return prints && substitutedInto === undefined && !next;
}

/** It is run for its exit code alone. */
function isSilent({ program, args, discardsOutput }: Invocation): boolean {
  if (program === 'diff' && parseFlags(args).has('-q --brief')) return true;
  return discardsOutput === true && among('cat head grep egrep rg diff jq', program);
}

function accessOf(
  effect: Effect,
  { program, cwd, fs, effects }: Invocation,
  shows: boolean,
  policy: Policy,
): Access[] {
  const { kind, target, recursive } = effect;
  // A path that is only partly known, such as `$(somewhere)/.env`, may still end in a telling name.
  const path = effect.path ?? `/…${target.text.split(UNKNOWN).at(-1)}`;
  const named = effect.path === undefined ? path : pathFrom(cwd, target).text;
  const found = fs.stat(path);
  const paths = [named, path] as const;
  const missed =
    effect.path !== undefined && !found && (target.bulk !== undefined || kind === 'delete');
  if (kind === 'read' || kind === 'copy') return shows && !missed ? [{ does: kind, paths }] : [];
  if (kind === 'delete' || kind === 'move')
    return missed || found?.fresh ? [] : [{ does: kind, paths, recursive }];
  // Starting a project's .env empty or from its example neither exposes nor loses anything.
  const starts =
    program === 'touch' || effects.some((other) => other.kind === 'copy' && other.to === path);
  if (
    kind === 'create' &&
    starts &&
    path.startsWith(`${policy.places.project}/`) &&
    policy.isSecret(path)
  )
    return [];
  // Nor does a throwaway key.
  const isThrowaway =
    kind === 'create' && among('openssl ssh-keygen mkcert', program) && path.startsWith('/tmp/');
  return isThrowaway ? [] : [{ does: 'write', paths }];
}

function gitAccesses(invocation: Invocation): Access[] {
  const git = gitOperation(invocation);
  if (!git) return [];
  const does = gitAccess(git);
  if (!does) return [];
  const hasPattern = isGit(git, 'grep') && !git.has('e', 'f');
  return git.operands.slice(hasPattern ? 1 : 0).flatMap(({ text }): Access[] => {
    const path = pathFrom(git.cwd, word(text.replace(/^[^:]*:(?:\d:)?/, ''))).value;
    // An operand that names no file is a branch, which may be called anything.
    if (path === undefined || (!text.includes(':') && !invocation.fs.stat(path))) return [];
    return [
      {
        does,
        paths: [path, real(path)],
        recursive: git.subcommand === 'rm',
      },
    ];
  });
}

function gitAccess(git: GitOperation): Access['does'] | undefined {
  if (isGit(git, 'grep')) {
    const isQuiet = git.has(
      'quiet',
      'count',
      'name-only',
      'files-with-matches',
      'files-without-match',
    );
    return isQuiet ? undefined : 'read';
  }
  if (isGit(git, 'show', 'cat-file', 'blame', 'diff', 'log')) {
    const isQuiet = git.has('e', 'stat', 'name-only', 'name-status', 'quiet');
    return isQuiet || (git.name === 'log' && !git.has('patch')) ? undefined : 'read';
  }
  if (isGit(git, 'rm', 'mv', 'restore', 'checkout'))
    return git.has('worktree') || !git.has('dry-run', 'cached', 'staged') ? 'write' : undefined;
  // Forcing gets an ignored file into a commit.
  return isGit(git, 'add') && git.has('force') && !git.has('dry-run') ? 'copy' : undefined;
}

function removesPack({ name, program, args }: Invocation): boolean {
  if (!args.some(({ text }) => among('remove uninstall disable', text))) return false;
  const [first = '', second = ''] = parseFlags(args).operands.map(({ text }) => text);
  if (args.some(({ text }) => among('--dry-run --help', text))) return false;
  if (program === 'claude')
    return among('plugin plugins', first) && among('disable uninstall remove', second);
  if (program === 'node') return second === 'remove' && first.endsWith('/hook.cjs');
  return first === 'remove' && /^@hooks\/|(?:^|\/)guard-[a-z]+$/.test(name.text);
}
