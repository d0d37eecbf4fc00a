import { dirname } from 'node:path';
import type { Activity, Command, Span } from './activity.ts';
import { couldWrite, deletes, isOpaque, names, onlyChecksOut, unstashes } from './commands.ts';
import type { Owner } from './ledger.ts';
import type { Change } from './owner.ts';
import { isNew, statsOf } from './scan.ts';

export interface Witnesses {
  readonly own: Activity;
  /** Other conversations in the same folder. */
  readonly others: readonly Activity[];
  /** The files of the stashes that the agent may have popped but did not make. */
  readonly stashed: ReadonlySet<string>;
}

/** Who wrote a file at this time. `tidy` is a formatter or commit hook that we ran. */
export function authorAt(
  time: number,
  { path, code, before }: Change,
  { own, others, stashed }: Witnesses,
): Owner | 'tidy' {
  const covers = (span: Span | undefined): boolean => span !== undefined && isDuring(time, span);
  if (own.edits.get(path)?.some(covers)) return 'agent';
  if (others.some(({ edits }) => edits.get(path)?.some(covers))) return 'other';

  const running = own.commands.filter(covers);
  if (running.length === 0) return covers(own.tidying) ? 'tidy' : 'other';
  if (own.standsIn === 'forAnyone') return 'both';
  if (stashed.has(path) && running.some(unstashes)) return 'other';
  const isStaged = code !== undefined && !' ?'.includes(code.charAt(0));
  if (isStaged && running.every(onlyChecksOut)) return 'nobody';

  const chances = running.map((command) => couldWrite(command, path, !before && isNew(code)));
  if (chances.every((chance) => chance === 'no')) return 'other';
  // A linter that fixes, or a build, is likelier than a person to rewrite what the agent just wrote.
  if (!chances.includes('yes') && !own.edits.has(path) && before?.owner !== 'agent') return 'both';

  const rivals = others.flatMap(({ commands }) => commands.filter(covers));
  if (rivals.length === 0) return 'agent';
  const lead = suspicion(running, path) - suspicion(rivals, path);
  return lead === 0 ? 'both' : lead > 0 ? 'agent' : 'other';
}

/** A deleted file has no time of its own. Its folder's says only that it was gone by then. */
export function whoDeleted(file: Change, witnesses: Witnesses): Owner {
  const goneBy = folderTime(file.absolute);
  const { commands, edits } = witnesses.own;
  const earlier = commands.filter(({ from }) => isDuring(goneBy, { from, to: Infinity }));
  if (earlier.some((command) => deletes(command) && names(command, file.path))) return 'agent';

  const scripts = earlier.filter(
    (command) =>
      isOpaque(command) ||
      (couldWrite(command, file.path, false) === 'yes' && !names(command, file.path)),
  );
  if (scripts.some((script) => isDuring(goneBy, script))) {
    const author = authorAt(goneBy, file, witnesses);
    return author === 'tidy' ? 'nobody' : author;
  }
  // The agent has since written in that folder, which hides whether a script of its deleted the file.
  const hidden = [...commands, ...[...edits.values()].flat()].some((span) =>
    isDuring(goneBy, span),
  );
  return hidden && scripts.length > 0 ? 'both' : 'other';
}

export function isDuring(time: number, { from, to }: Span): boolean {
  // File times come from a clock that lags by up to a tick, and some disks keep whole seconds.
  const lag = time % 1000 === 0 ? 2000 : process.platform === 'win32' ? 16 : 10;
  return time >= from - lag && time <= to + 1;
}

function suspicion(commands: readonly Command[], path: string): number {
  if (commands.some((command) => names(command, path))) return 2;
  return commands.some(isOpaque) ? 1 : 0;
}

function folderTime(path: string): number {
  const folder = dirname(path);
  return statsOf(folder)?.ctimeMs ?? (folder === path ? 0 : folderTime(folder));
}
