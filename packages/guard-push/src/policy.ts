import type { Context } from '@hooks/core';
import {
  defaultBranches,
  findCheckout,
  matchesWildcards,
  PROTECTED_BRANCHES,
  type SecretFinding,
} from '@hooks/repo';
import { gitOperation, isGit, UNKNOWN, type Invocation } from '@hooks/shell';
import { takesDirectCommits } from './history.ts';
import type { Merge } from './merges.ts';
import { listed, placesOf } from './messages.ts';
import type { Options } from './options.ts';
import type { Push, Update } from './push/predict.ts';
import { branchOf } from './repository/repository.ts';
import { hookSkip, skippedCommitHooks } from './skipped-hooks.ts';

export interface Objection {
  readonly verdict: 'deny' | 'ask';
  /** A few words, for `explain`. */
  readonly rule: string;
  readonly reason: string;
  /** Names the option that would let the push through. */
  readonly permit?: string | undefined;
  /** Names the thing for which one yes lasts the conversation. */
  readonly repeatable?: string | undefined;
}

/** `unknown`: only running the command would tell its name, which could be a protected one. */
type Standing = 'protected' | 'open' | 'unknown' | 'other';

interface Rule extends Omit<Objection, 'reason' | 'repeatable'> {
  readonly isRepeatable?: boolean;
  readonly to: readonly Standing[];
  readonly kinds: readonly Update['kind'][];
  readonly reason: (places: string) => string;
}

const ALLOW_PUSH = 'The user can name the branch in the "allowPush" option of guard-push.';

const RULES: readonly Rule[] = [
  {
    rule: 'a protected branch is forced',
    verdict: 'deny',
    to: ['protected', 'open'],
    kinds: ['force', 'lease'],
    reason: (places) =>
      `This would force-push ${places}, which is protected: commits that others rely on could be lost. Push to a new branch, or undo a commit with git revert.`,
  },
  {
    rule: 'a protected branch is deleted',
    verdict: 'deny',
    to: ['protected', 'open'],
    kinds: ['delete'],
    reason: (places) =>
      `This would delete ${places}, which is protected. If it should go, the user can delete it.`,
  },
  {
    rule: 'a protected branch is pushed to',
    verdict: 'ask',
    to: ['protected'],
    kinds: ['plain'],
    reason: (places) =>
      `This pushes straight to ${places}, which is protected. To have it reviewed first, push a new branch: git switch -c <name> && git push -u origin HEAD`,
    permit: ALLOW_PUSH,
    isRepeatable: true,
  },
  {
    rule: 'a force has no lease',
    verdict: 'ask',
    to: ['other'],
    kinds: ['force'],
    reason: (places) =>
      places.startsWith('tag ')
        ? `This would move ${places}, while those who have fetched it keep the old one. A new tag avoids that.`
        : `This would force-push ${places}, and overwrite whatever anyone else has pushed there. Use --force-with-lease in place of --force or +, which stops if someone has.`,
  },
  {
    rule: 'the branch cannot be known',
    verdict: 'ask',
    to: ['unknown'],
    kinds: ['plain', 'lease', 'force', 'delete'],
    reason: () =>
      'The branch that this push changes is known only when the command runs, and may be a protected one. Name it: git push <remote> <branch>',
  },
];

const MIRROR: Objection = {
  rule: 'a mirror push forces every branch',
  verdict: 'deny',
  reason:
    'A mirror push forces every branch of the remote, protected ones too, and deletes those that this repository lacks. Push branches by name instead.',
};

export async function objectionsTo(push: Push, options: Options): Promise<Objection[]> {
  if (push.isMirror) return [MIRROR];
  const judged = await Promise.all(
    push.updates.map(async (update) => ({
      ...update,
      is: await standingOf(update, push, options),
    })),
  );
  const objections = RULES.flatMap(({ to, kinds, reason, isRepeatable, ...rule }): Objection[] => {
    const hit = judged.filter(({ is, kind }) => to.includes(is) && kinds.includes(kind));
    if (hit.length === 0) return [];
    const places = hit.map((update) => placesOf([update], push.remote)).join(', ');
    const key = `push ${places} from ${push.repository.root}`;
    const repeatable = isRepeatable && !key.includes(UNKNOWN) ? key : undefined;
    return [{ ...rule, reason: reason(placesOf(hit, push.remote)), repeatable }];
  });
  if (push.skipsHooks !== undefined) {
    const reason = `${push.skipsHooks} skips the checks that run before a push. Push without it, and fix what they report.`;
    objections.push({ rule: 'the pre-push hook is skipped', verdict: 'ask', reason });
  }
  return objections;
}

async function standingOf(
  { ref, kind }: Update,
  push: Push,
  { protect, allowPush }: Options,
): Promise<Standing> {
  const branch = branchOf(ref);
  if (branch === undefined) return 'other';
  const { defaults } = push.repository;
  const patterns = [...PROTECTED_BRANCHES, ...protect];
  if (defaults.includes(branch) || matchesWildcards(branch, patterns)) {
    // A release branch has main's history, which says nothing about its own rules.
    const goesByHistory =
      kind === 'plain' && !branch.startsWith('release/') && !matchesWildcards(branch, protect);
    const isOpen =
      matchesWildcards(branch, allowPush) ||
      (goesByHistory && (await takesDirectCommits(push, branch)));
    return isOpen ? 'open' : 'protected';
  }
  if (!branch.includes(UNKNOWN)) return 'other';
  // A release script that pushes "$TAG" is only hard to read.
  if (kind === 'plain' && (push.isInScript || allowPush.includes('*'))) return 'other';
  const shape = branch.replaceAll(UNKNOWN, '*');
  const mayBe = [...defaults, ...patterns].some((name) => matchesWildcards(name, [shape]));
  return mayBe ? 'unknown' : 'other';
}

export async function commitObjections(invocation: Invocation): Promise<Objection[]> {
  const git = gitOperation(invocation);
  // What the project's own release script does is the project's choice.
  const isOwn = !invocation.elsewhere && invocation.via.every(({ kind }) => kind === 'wrapper');
  if (!isOwn || !isGit(git, 'commit') || git.has('dry-run')) return [];
  const skip = hookSkip(git, invocation);
  const hooks = skip && git.cwd.value ? await skippedCommitHooks(git.cwd.value, skip) : [];
  if (hooks.length === 0) return [];
  const reason = `${skip?.by} skips this project's checks of a commit (${listed(hooks)}). Commit without it, and fix what they report.`;
  return [{ rule: 'a commit hook is skipped', verdict: 'ask', reason }];
}

export async function mergeObjections(
  merge: Merge | undefined,
  { allowPush }: Options,
  { projectDir }: Context,
): Promise<Objection[]> {
  if (!merge) return [];
  const { request, repository, skipsRules } = merge;
  const checkout = findCheckout(projectDir);
  const [base = 'main'] = checkout ? await defaultBranches(checkout) : [];
  if (!skipsRules && matchesWildcards(base, allowPush)) return [];
  const what = request === undefined ? 'a pull request' : `pull request ${request}`;
  const how = skipsRules ? ', past the reviews and checks that its branch requires' : '';
  return [
    {
      rule: 'a pull request is merged',
      verdict: 'ask',
      reason: `This would merge ${what}${how}, which changes a shared branch and may deploy it. Leave it open for the user to merge.`,
      permit: skipsRules ? undefined : ALLOW_PUSH,
      repeatable:
        /^\d+$/.test(request ?? '') && repository && !skipsRules
          ? `merge ${request} of ${repository}`
          : undefined,
    },
  ];
}

function secretPlaces(findings: readonly SecretFinding[]): string {
  const places = findings.map(
    ({ path, line, what }) => `${path}${line === undefined ? '' : `:${line}`} (${what})`,
  );
  return listed([...new Set(places)]);
}

export function gistObjection(findings: readonly SecretFinding[]): Objection {
  const reason = `This gist would publish ${secretPlaces(findings)}. Anyone with its address can read it. Take the secret out first.`;
  return { rule: 'the gist holds a secret', verdict: 'ask', reason };
}

export function secretsObjection(findings: readonly SecretFinding[]): Objection {
  return {
    rule: 'the outgoing commits add a secret',
    verdict: 'ask',
    reason: `The commits that this would push add ${secretPlaces(findings)}. A pushed secret cannot be taken back. Keep it out of every commit: deleting it in a later one leaves it in the history.`,
  };
}

export function unscanned(cause: string): Objection {
  const reason = `The commits that this would push could not be checked for secrets: ${cause}`;
  return { rule: 'the outgoing commits cannot be scanned', verdict: 'ask', reason };
}
