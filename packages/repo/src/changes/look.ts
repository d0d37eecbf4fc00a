import { headCommit, stashesOf } from '../git/checkout.ts';
import { isIdle, noActivity, type Activity } from './activity.ts';
import { isAgents, type Entry, type Ledger } from './ledger.ts';
import type { Change } from './owner.ts';
import { GONE, scan, stateOf, type Scan } from './scan.ts';
import type { Workspace } from './workspace.ts';

export interface LookOptions {
  /** Asked for after the scan. It is told when the newest changed file was written. */
  readonly activity: (newestChange: number) => Activity | Promise<Activity>;
  readonly isPrompt?: boolean;
  /** See `Evidence`. */
  readonly blindUntil?: number | undefined;
}

export function emptyLedger({ transcript, checkout }: Workspace, lookedAt: number): Ledger {
  const head = checkout && headCommit(checkout);
  return {
    transcript,
    turn: undefined,
    lookedAt,
    workedAt: 0,
    head,
    stashes: [],
    background: [],
    entries: [],
  };
}

/** Compares the folder with the ledger, and gives each difference to whoever made it. */
export async function look(
  workspace: Workspace,
  ledger: Ledger,
  options: LookOptions,
): Promise<Ledger> {
  const { root } = workspace;
  const now = Date.now();
  const found = await scan(workspace);
  const checkout = found.byGit ? workspace.checkout : undefined;
  const head = checkout && headCommit(checkout);
  const stashes = checkout ? stashesOf(checkout) : [];

  const entries = new Map(ledger.entries.map((entry) => [entry.path, entry]));
  const changes = new Map<string, Change>();
  const compare = (paths: Iterable<string>): void => {
    for (const path of paths) {
      if (changes.has(path)) continue;
      const change = changeTo(root, path, entries.get(path), found);
      if (change.stamp === change.before?.stamp) settle(entries, change.before, change.code);
      else changes.set(path, change);
    }
  };
  const open = ledger.entries.filter(({ committed }) => !committed).map(({ path }) => path);
  compare(new Set([...found.codes.keys(), ...open]));

  const newest = [...changes.values()].reduce(
    (time, { stats }) => Math.max(time, stats?.ctimeMs ?? 0),
    0,
  );
  const isAsItWas = changes.size === 0 && head === ledger.head && ledger.background.length === 0;
  // The usual case at a prompt, which then has no need of the transcript.
  const activity =
    isAsItWas && found.complete && options.isPrompt ? noActivity() : await options.activity(newest);
  if (!found.complete) compare(activity.edits.keys());
  let committed = new Map<string, Entry['kind']>();
  if (
    checkout &&
    // With neither a baseline nor calls, nothing says which commits are this turn's.
    !(activity.standsIn && ledger.lookedAt === 0) &&
    (head !== ledger.head || ledger.turn === undefined) &&
    (!isIdle(activity) || changes.size > 0)
  ) {
    committed = await (await import('./history.ts')).committedSince(checkout, ledger);
    compare(committed.keys());
  }

  let { workedAt } = ledger;
  if (changes.size > 0) {
    const { attribute } = await import('./attribute.ts');
    const facts = { byGit: found.byGit, head, blindUntil: options.blindUntil };
    const given = { workspace, ledger, activity, committed, facts, stashes, now };
    const result = await attribute({ ...given, changes: [...changes.values()] });
    for (const path of changes.keys()) entries.delete(path);
    for (const entry of result.entries) entries.set(entry.path, entry);
    if (result.worked) workedAt = now;
  }
  const { background } = activity;
  return {
    ...ledger,
    lookedAt: now,
    isWhole: found.complete,
    workedAt,
    head,
    stashes,
    background,
    entries: [...entries.values()],
  };
}

function changeTo(root: string, path: string, before: Entry | undefined, found: Scan): Change {
  const state = stateOf(root, path);
  const outsideGit = state.stamp === GONE ? ' D' : '??';
  const code = found.byGit ? found.codes.get(path) : outsideGit;
  return { ...state, code, before, nested: found.nested.has(path) || before?.nested === true };
}

/** An untouched file can still have been committed, or taken out of a commit. */
function settle(entries: Map<string, Entry>, entry: Entry, code: string | undefined): void {
  if (code === undefined && !isAgents(entry)) entries.delete(entry.path);
  else entries.set(entry.path, { ...entry, committed: code === undefined || undefined });
}
