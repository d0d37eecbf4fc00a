import { join } from 'node:path';
import type { Checkout } from '../git/checkout.ts';
import { activityIn, isIdle, type Activity } from './activity.ts';
import { isAgents, readLedger, type Entry, type Ledger } from './ledger.ts';
import { emptyLedger, look } from './look.ts';
import { statsOf } from './scan.ts';
import { unwitnessedTurn } from './unwitnessed.ts';
import { workspaceOf, type Conversation, type Project, type Workspace } from './workspace.ts';

export interface ChangedFile {
  /** From the root, with `/`. */
  readonly path: string;
  readonly absolute: string;
  /** A rename is a delete and an add. */
  readonly kind: 'added' | 'modified' | 'deleted';
  /** It now matches HEAD. */
  readonly committed: boolean;
  /** It also holds, or may hold, uncommitted edits by the user or another agent. */
  readonly shared: boolean;
  /** It is shared, and may even be someone else's change alone. */
  readonly doubtful: boolean;
  /** It lies inside a submodule. */
  readonly nested: boolean;
  /** Equal for equal contents and mode. */
  readonly hash: string;
  /** When the agent's latest change to it was found. */
  readonly changedAt: number;
}

export interface Changes {
  /** The top of the checkout or, outside git, the project's folder. Symlinks are resolved. */
  readonly root: string;
  readonly checkout: Checkout | undefined;
  /** What the agent changed in this conversation, committed or not. Ignored files are left out. */
  readonly files: readonly ChangedFile[];
  /** The checkout's other uncommitted files, as of the last look. */
  readonly others: readonly ChangedFile[];
}

/** How much of a transcript is read when no baseline says where to start. */
const BLIND_LIMIT_BYTES = 8 * 2 ** 20;

/** What the agent has changed so far. It stores nothing, and works at any event. */
export async function agentChanges(input: Conversation, project: Project): Promise<Changes> {
  const workspace = workspaceOf(input, project);
  const stored = readLedger(workspace);
  const ledger = await catchUp(workspace, stored ?? emptyLedger(workspace, 0), {
    isBlind: !stored,
  });
  return changesIn(workspace, ledger);
}

/** Looks at the folder, unless the transcript shows that the agent cannot have changed it. */
export async function catchUp(
  workspace: Workspace,
  ledger: Ledger,
  { isBlind }: { isBlind: boolean },
): Promise<Ledger> {
  const told = activitySince(workspace, ledger);
  const spans = [...told.commands, ...[...told.edits.values()].flat()];
  const began = spans.reduce((time, { from }) => Math.min(time, from || Infinity), Infinity);
  const activity = (began === Infinity && unwitnessedTurn(workspace.transcript, ledger)) || told;
  if (isIdle(activity)) return ledger;
  return look(workspace, ledger, {
    activity: () => activity,
    blindUntil: isBlind ? began : undefined,
  });
}

export function activitySince(workspace: Workspace, ledger: Ledger, prompt?: string): Activity {
  const { lookedAt: since, background } = ledger;
  const limitBytes = since === 0 ? BLIND_LIMIT_BYTES : undefined;
  return activityIn(workspace.transcript, workspace.root, {
    since,
    background,
    prompt,
    limitBytes,
  });
}

export function hasTranscript({ transcript }: Workspace): boolean {
  return (statsOf(transcript)?.size ?? 0) > 0;
}

export function changesIn({ root, checkout }: Workspace, { entries }: Ledger): Changes {
  const fileOf = (entry: Entry): ChangedFile => ({
    path: entry.path,
    absolute: join(root, entry.path),
    kind: entry.kind,
    committed: entry.committed === true,
    shared: entry.owner === 'both',
    doubtful: entry.doubtful === true,
    nested: entry.nested === true,
    hash: entry.hash ?? entry.stamp,
    changedAt: entry.changedAt ?? 0,
  });
  const files = entries.filter(isAgents).map(fileOf);
  const others = checkout ? entries.filter((entry) => !isAgents(entry)).map(fileOf) : [];
  return { root, checkout, files: files.toSorted((a, b) => (a.path < b.path ? -1 : 1)), others };
}
