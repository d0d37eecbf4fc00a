import { authorAt, isDuring, whoDeleted, type Witnesses } from './authors.ts';
import { couldWrite, writesTo } from './commands.ts';
import { blobId, lettersOf } from './content.ts';
import { foundStale, isAsLeftBy, leadsTo } from './edits.ts';
import { contentAt } from './history.ts';
import { isAgents, type Entry, type Owner } from './ledger.ts';
import type { FileState } from './scan.ts';

export interface Change extends FileState {
  /** Git's status letters, or undefined for a file that matches HEAD. */
  readonly code: string | undefined;
  readonly before: Entry | undefined;
  readonly nested: boolean;
}

export interface Evidence extends Witnesses {
  readonly root: string;
  readonly byGit: boolean;
  readonly oldHead: string | undefined;
  readonly head: string | undefined;
  /** No baseline was taken, so a file born before this time may have held anyone's edits. */
  readonly blindUntil: number | undefined;
}

export interface Finding {
  readonly owner: Owner;
  /** The agent, or a formatter on its behalf, had a part in this very change. */
  readonly isWork: boolean;
}

/** Who wrote a file since the last look, as far as times show. The last write comes first. */
export function authorsOf(change: Change, evidence: Evidence): (Owner | 'tidy')[] {
  const { path, stats } = change;
  const noticed = evidence.own.writes.get(path) ?? [];
  const { edits, commands } = evidence.own;
  const last = stats ? authorAt(stats.ctimeMs, change, evidence) : whoDeleted(change, evidence);
  const wroteEarlier =
    edits.has(path) || (last === 'other' && commands.some((command) => writesTo(command, path)));
  return [
    last,
    ...noticed.map((time) => authorAt(time, change, evidence)),
    ...(wroteEarlier ? (['agent'] as const) : []),
  ];
}

/** Whose uncommitted changes a file holds, now that these authors have written it. */
export async function ownerOf(
  change: Change,
  byTimes: readonly (Owner | 'tidy')[],
  bytes: Buffer | undefined,
  evidence: Evidence,
): Promise<Finding> {
  const { path, before, pointer, code } = change;
  const lastEdit = evidence.own.edits.get(path)?.at(-1);
  // An editor's autosave, a backup or a virus scanner can stamp a file without changing it.
  const isOnlyStamped =
    byTimes[0] === 'other' && lastEdit && bytes && isAsLeftBy(lastEdit, bytes.toString());
  const authors = isOnlyStamped ? byTimes.with(0, 'agent') : byTimes;
  const [last] = authors;
  if (!authors.some((author) => author === 'agent' || author === 'both')) {
    if (last === 'tidy' && before && isAgents(before)) {
      const isLayout = bytes !== undefined && lettersOf(bytes.toString()) === before.letters;
      const isOurs = code === undefined || isLayout || !evidence.own.tidying?.onlyLayout;
      if (isOurs) return { owner: before.owner, isWork: code !== undefined };
    }
    const held = before?.committed ? undefined : before?.owner;
    if (last === 'nobody')
      return { owner: held === 'other' || held === 'both' ? 'other' : 'nobody', isWork: false };
    return { owner: held === 'agent' || held === 'both' ? 'both' : 'other', isWork: false };
  }
  if (last === 'other' || last === 'both') return { owner: 'both', isWork: true };
  // Outside git nothing is uncommitted, and a submodule's pointer has no parts.
  const isPure =
    !evidence.byGit ||
    pointer !== undefined ||
    (await isAgentsAlone(change, authors, bytes, evidence));
  return { owner: isPure ? 'agent' : 'both', isWork: true };
}

async function isAgentsAlone(
  { path, before, stats, nested }: Change,
  authors: readonly (Owner | 'tidy')[],
  bytes: Buffer | undefined,
  { root, own, oldHead, head, blindUntil }: Evidence,
): Promise<boolean> {
  const held = before?.committed ? undefined : before;
  const edits = own.edits.get(path) ?? [];
  const isText = bytes !== undefined && !bytes.includes(0) && !nested;
  const editsLeadFrom = (start: number): boolean | undefined =>
    isText && edits.length > 0
      ? leadsTo(start, edits, lettersOf(bytes.toString()), own.rewrittenByHooks)
      : undefined;
  const needsBase = edits.length > 0 || (held !== undefined && head !== oldHead);
  const oldBase = needsBase ? await contentAt(root, oldHead, path) : Buffer.alloc(0);

  let isHeldByOthers = held?.owner === 'other' || held?.owner === 'both';
  if (needsBase && head !== oldHead) {
    // What others did may since have been committed, or have come with a pull.
    const base = await contentAt(root, head, path);
    if (!base.equals(oldBase) && editsLeadFrom(lettersOf(base.toString()))) return true;
    if (held?.hash?.endsWith(blobId(base))) isHeldByOthers = false;
  }
  if (isHeldByOthers || authors.includes('other') || authors.includes('both')) return false;

  const start = held ? held.letters : lettersOf(oldBase.toString());
  const isAccountedFor = start === undefined ? undefined : editsLeadFrom(start);
  if (isAccountedFor) return true;
  if (blindUntil !== undefined && !(stats && stats.birthtimeMs >= blindUntil - 10)) return false;
  if (isAccountedFor === undefined) return true;

  // More changed than the edits did. That is the agent's doing only if a command of its can explain it.
  const noticed = own.writes.get(path) ?? [];
  const wasSeen = own.commands.some((command) => noticed.some((time) => isDuring(time, command)));
  if (wasSeen || authors.includes('tidy')) return true;
  const lastStale = edits.findLast(foundStale);
  return own.commands.some(
    (command) =>
      couldWrite(command, path, false) !== 'no' &&
      (!lastStale || command.to >= lastStale.call.askedAt),
  );
}
