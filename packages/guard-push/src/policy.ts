import { matchesWildcards, PROTECTED_BRANCHES, type SecretFinding } from '@hooks/repo';
import { UNKNOWN } from '@hooks/shell';
import { listed, placesOf } from './messages.ts';
import type { Options } from './options.ts';
import type { Push, Update } from './push/predict.ts';
import { branchOf } from './repository/repository.ts';

export interface Objection {
  readonly verdict: 'deny' | 'ask';
  /** A few words, for `explain`. */
  readonly rule: string;
  readonly reason: string;
  /** Names the option that would let the push through. */
  readonly permit?: string | undefined;
}

/** `unknown`: only running the command would tell its name, which could be a protected one. */
type Standing = 'protected' | 'open' | 'unknown' | 'other';

interface Rule extends Omit<Objection, 'reason'> {
  readonly to: readonly Standing[];
  readonly kinds: readonly Update['kind'][];
  readonly reason: (places: string) => string;
}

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
    permit: 'The user can name the branch in the "allowPush" option of guard-push.',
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

export function objectionsTo(push: Push, options: Options): Objection[] {
  if (push.isMirror) return [MIRROR];
  const judged = push.updates.map((update) => ({
    ...update,
    is: standingOf(update, push, options),
  }));
  const objections = RULES.flatMap(({ to, kinds, reason, ...rule }): Objection[] => {
    const hit = judged.filter(({ is, kind }) => to.includes(is) && kinds.includes(kind));
    return hit.length > 0 ? [{ ...rule, reason: reason(placesOf(hit, push.remote)) }] : [];
  });
  if (push.skipsHooks !== undefined) {
    const reason = `${push.skipsHooks} skips the checks that run before a push. Push without it, and fix what they report.`;
    objections.push({ rule: 'the pre-push hook is skipped', verdict: 'ask', reason });
  }
  return objections;
}

function standingOf({ ref, kind }: Update, push: Push, { protect, allowPush }: Options): Standing {
  const branch = branchOf(ref);
  if (branch === undefined) return 'other';
  const { defaults } = push.repository;
  const patterns = [...PROTECTED_BRANCHES, ...protect];
  if (defaults.includes(branch) || matchesWildcards(branch, patterns)) {
    return matchesWildcards(branch, allowPush) ? 'open' : 'protected';
  }
  if (!branch.includes(UNKNOWN)) return 'other';
  // A release script that pushes "$TAG" is only hard to read.
  if (kind === 'plain' && (push.isInScript || allowPush.includes('*'))) return 'other';
  const shape = branch.replaceAll(UNKNOWN, '*');
  const mayBe = [...defaults, ...patterns].some((name) => matchesWildcards(name, [shape]));
  return mayBe ? 'unknown' : 'other';
}

export function secretsObjection(findings: readonly SecretFinding[]): Objection {
  const places = findings.map(
    ({ path, line, what }) => `${path}${line === undefined ? '' : `:${line}`} (${what})`,
  );
  return {
    rule: 'the outgoing commits add a secret',
    verdict: 'ask',
    reason: `The commits that this would push add ${listed([...new Set(places)])}. A pushed secret cannot be taken back. Keep it out of every commit: deleting it in a later one leaves it in the history.`,
  };
}

export function unscanned(cause: string): Objection {
  const reason = `The commits that this would push could not be checked for secrets: ${cause}`;
  return { rule: 'the outgoing commits cannot be scanned', verdict: 'ask', reason };
}
