import { basename } from 'node:path';
import type { Checkout } from '../git/checkout.ts';
import { activityIn, isIdle, LONGEST_COMMAND_MS, type Activity } from './activity.ts';
import { unstashes } from './commands.ts';
import { bytesOf, hashOfFile, lettersOf } from './content.ts';
import { filesInStashes } from './history.ts';
import { isAgents, otherLedgers, type Entry, type Ledger, type Owner } from './ledger.ts';
import { authorsOf, ownerOf, type Change, type Evidence } from './owner.ts';
import { isNew } from './scan.ts';
import type { Workspace } from './workspace.ts';

export interface Case {
  readonly workspace: Workspace;
  readonly ledger: Ledger;
  readonly activity: Activity;
  readonly changes: readonly Change[];
  /** The files of the commits made since the last look. */
  readonly committed: ReadonlyMap<string, Entry['kind']>;
  readonly facts: Pick<Evidence, 'byGit' | 'head' | 'blindUntil'>;
  readonly stashes: readonly string[];
  readonly now: number;
}

/** How much of other people's files one look reads. Their hashes only excuse a needless rewrite. */
const READ_BUDGET_BYTES = 8 * 2 ** 20;
const COST_PER_FILE_BYTES = 16 * 1024;

/** The ledger's new entries for the files that changed, and whether the agent had a part in any. */
export async function attribute(given: Case): Promise<{ entries: Entry[]; worked: boolean }> {
  const { changes, committed, now } = given;
  const evidence = await gather(given);
  const deleted = new Map(
    changes.filter(({ stats }) => !stats).map((change) => [basename(change.path), change]),
  );
  const vanished = changes.flatMap(({ stats, before }) =>
    !stats && before && !before.committed ? [before] : [],
  );
  const othersContents = new Set(
    vanished.filter(({ owner }) => owner !== 'agent').map(({ hash }) => hash),
  );
  const entries: Entry[] = [];
  let worked = false;
  let budget = evidence.byGit ? READ_BUDGET_BYTES : 0;

  for (const change of changes) {
    const { path, stamp, stats, code, before, nested } = change;
    const authors = authorsOf(change, evidence);
    // Moving a folder leaves the times of its files as they were.
    const source = !before && stats && isNew(code) ? deleted.get(basename(path)) : undefined;
    if (source && stats && stats.ctimeMs < given.ledger.lookedAt)
      authors.splice(0, 1, ...authorsOf(source, evidence));

    const matters =
      authors.some((author) => author !== 'other') || (before !== undefined && isAgents(before));
    if (!matters) budget -= (stats?.size ?? 0) + COST_PER_FILE_BYTES;
    const bytes = matters || budget > 0 ? bytesOf(change) : undefined;
    const hash = matters || budget > 0 ? hashOfFile(change, bytes) : undefined;
    if (before && hash !== undefined && hash === before.hash) {
      if (code !== undefined || isAgents(before))
        entries.push({ ...before, stamp, committed: code === undefined });
      continue;
    }

    const finding = await ownerOf(change, authors, bytes, evidence);
    const holdsOthers =
      evidence.byGit && finding.owner === 'agent' && !before && othersContents.has(hash);
    const owner: Owner = holdsOthers ? 'both' : finding.owner;
    if (code === undefined && !(committed.has(path) && isAgents({ owner }))) {
      // It is as HEAD has it again. Undoing its own change is work too.
      worked ||= finding.isWork && before !== undefined && isAgents(before);
      continue;
    }
    if (!evidence.byGit && !stats && !isAgents({ owner })) continue;
    worked ||= finding.isWork;
    const isKnownWork =
      authors.includes('agent') || (before && isAgents(before) && !before.doubtful);
    entries.push({
      path,
      owner,
      doubtful: (owner === 'both' && !isKnownWork) || undefined,
      kind: kindOf(change, given),
      stamp,
      hash,
      letters: owner !== 'other' && bytes ? lettersOf(bytes.toString()) : undefined,
      changedAt: finding.isWork ? now : before?.changedAt,
      committed: code === undefined || undefined,
      nested: nested || undefined,
    });
  }
  return { entries, worked };
}

async function gather({ workspace, ledger, activity, facts, stashes }: Case): Promise<Evidence> {
  const { root, checkout } = workspace;
  const theirs = {
    since: ledger.lookedAt - LONGEST_COMMAND_MS,
    live: true,
    limitBytes: 16 * 2 ** 20,
  };
  const rivals = isIdle(activity) ? [] : otherLedgers(workspace);
  return {
    ...facts,
    root,
    oldHead: ledger.head,
    own: activity,
    others: rivals
      .map(({ transcript }) => transcript)
      .filter((file) => file !== workspace.transcript)
      .map((file) => activityIn(file, root, theirs)),
    stashed: checkout ? await poppedFiles(checkout, activity, ledger.stashes, stashes) : new Set(),
  };
}

function poppedFiles(
  checkout: Checkout,
  { commands }: Activity,
  before: readonly string[],
  after: readonly string[],
): Promise<Set<string>> {
  const pops = commands.filter(unstashes);
  const stashedToo = commands.some(({ command }) =>
    /\bstash\b(?! (?:pop|apply|list|show|drop))/.test(command),
  );
  // `apply`, and a `pop` with conflicts, keep the stash.
  const popped = before.filter((id) => !stashedToo || !after.includes(id));
  return filesInStashes(checkout, pops.length > 0 ? popped : []);
}

function kindOf(
  { path, stats, code, before }: Change,
  { committed, facts, ledger }: Case,
): Entry['kind'] {
  if (!stats) return 'deleted';
  if (code === undefined) return committed.get(path) ?? 'modified';
  if (facts.byGit) return isNew(code) ? 'added' : 'modified';
  // Outside git only a whole listing can show that a file is new.
  const isAdded = before ? isAgents(before) && before.kind === 'added' : ledger.isWhole;
  return isAdded ? 'added' : 'modified';
}
