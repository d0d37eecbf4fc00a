import { ask, pathMatcher, type Context, type VerdictOf } from '@hooks/core';
import {
  holdsSecret,
  isSecretFile,
  reveals,
  sensitivePartsOf,
  type KnownSecrets,
} from '@hooks/secrets';
import type { FileSystem } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import type { Access } from './access.ts';
import type { Secret } from './exposure.ts';
import { knownFor } from './known.ts';
import { filesIn } from './nearby.ts';
import type { Options } from './options.ts';
import { ownFiles } from './own-files.ts';
import { Places } from './places.ts';

const DOING = {
  read: 'Reading',
  copy: 'Copying',
  write: 'Writing',
  move: 'Moving',
  delete: 'Deleting',
};

const REASONS = {
  exposed:
    'would expose a secret file.\nRead an example file instead, let the program load it, or list the names in a .env with `cut -d= -f1`.',
  secret:
    'would change a secret file.\nTell the user what to put there, or change its example file.',
  lost: 'would take a secret file from its place.\nLeave that to the user.',
  git: "would change git's own files.\nUse a git command, or leave that to the user.",
  own: "would change an agent's settings or hooks, which can switch a guard off.\nLeave that to the user.",
  readOnly: 'would change a path that the options mark read-only.\nLeave that to the user.',
};
type Rule = keyof typeof REASONS;

export const PERMIT =
  'The user can list the path under "exempt" for guard-files in .claude/hook-packs.json.';

export interface Policy {
  readonly places: Places;
  isSecret(this: void, path: string): boolean;
  isExempt(this: void, path: string): boolean;
  /** What a secret file holds, or undefined where that cannot be known. */
  secretAt(path: string, fs?: FileSystem): Secret | undefined;
  known(this: void): KnownSecrets;
  judge(accesses: readonly Access[]): VerdictOf<'ask'> | undefined;
}

export function policyFor(options: Options, context: Context): Policy {
  const places = new Places(context);
  const secret = pathMatcher(options.secret, places.project, { protects: true }).matches;
  const readOnly = pathMatcher(options.readOnly, places.project, { protects: true }).matches;
  const exempt = pathMatcher(options.exempt, places.project, { anyCase: true }).matches;
  const named = (path: string, isFolder?: boolean): boolean =>
    secret(path, isFolder) || (isSecretFile(path, places.home) && !isDependency(path));
  // A scratch file in a temp folder is the agent's to change, and to read unless a secret is in it.
  const isScratch = (path: string, does: Access['does']): boolean =>
    places.isTemporary(path) &&
    !secret(path) &&
    ((does !== 'read' && does !== 'copy') || !holdsSecret(disk.read(path) ?? '', path));
  let isOwn: ReturnType<typeof ownFiles> | undefined;

  function ruleFor({ does, paths, recursive = false }: Access): Rule | undefined {
    const isFolder = disk.stat(paths[1])?.kind === 'directory';
    const guarded = paths.filter((path) => !exempt(path, isFolder));
    // A folder named .env is a Python environment.
    const isSecret = guarded.some(
      (path) =>
        named(path, isFolder) && !(isFolder && path.endsWith('.env')) && !isScratch(path, does),
    );
    if (does === 'read' || does === 'copy') return isSecret ? 'exposed' : undefined;
    if (isSecret) return does === 'write' ? 'secret' : 'lost';
    // Git's own message says to remove a lock that was left behind, and no git command does that.
    if (does === 'delete' && /\/\.git\/.*\.lock$/.test(paths[1])) return undefined;
    if (guarded.some((path) => /\/\.git(?:\/|$)/i.test(path))) return 'git';
    if (guarded.some((path) => (isOwn ??= ownFiles(places, context.env))(path, recursive)))
      return 'own';
    const inside =
      recursive && isFolder && options.readOnly.length > 0 ? filesIn(paths[1], Infinity) : [];
    const frozen =
      guarded.some((path) => readOnly(path, isFolder)) ||
      inside.some((path) => readOnly(path) && !exempt(path));
    return frozen ? 'readOnly' : undefined;
  }

  return {
    places,
    isSecret: (path) => named(path) && !exempt(path),
    isExempt: (path) => exempt(path),
    known: () => knownFor(options, context),
    secretAt(path, fs = disk) {
      const isMissing = !path.startsWith('/…') && fs.stat(path) === undefined;
      const text = isMissing ? '' : fs.read(path);
      if (text === undefined) return undefined;
      // Of a file that the user lists, we cannot tell which values are harmless.
      const parts = sensitivePartsOf(text, { everyValue: secret(path) });
      return { text, isIn: (output) => reveals(output, parts, text) };
    },
    judge(accesses) {
      for (const access of accesses) {
        const rule = ruleFor(access);
        const [given, target] = access.paths.map((path) => places.show(path));
        const what = `${DOING[access.does]} ${given}${given === target ? '' : ` (which is ${target})`}`;
        context.note('path', `${what}: ${rule ?? 'not protected'}`);
        if (rule) return ask(`${what} ${REASONS[rule]}`, PERMIT);
      }
      return undefined;
    },
  };
}

/** Packages ship test keys and .env files, which are public. */
function isDependency(path: string): boolean {
  return /\/(?:node_modules|site-packages)\//.test(path);
}
