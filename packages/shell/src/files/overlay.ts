import { baseName, child, parentOf, realPath } from '../path.ts';
import type { Session } from '../shell.ts';
import type { FileInfo, FileKind, FileSystem } from '../types.ts';
import { UNKNOWN } from '../word.ts';

/** What is at a path from some moment on. Undefined is nothing. */
export type Entry =
  | { readonly kind: FileKind; readonly text?: string }
  /** What was at `from` just before, with new `text` if it was edited. */
  | { readonly kind: 'moved' | 'copied'; readonly from: string; readonly text?: string }
  | undefined;

interface Change {
  readonly moment: number;
  readonly entry: Entry;
}

/** Where a path's content comes from: something made by the command, or a path on the real disk. */
type Origin = { made?: FileKind; real?: string; copied?: boolean; text?: string } | undefined;

const overlays = new WeakMap<Session, Overlay>();

/** Notes a change at a path with no links in it. Views taken earlier do not see it. */
export function record(session: Session, path: string, entry: Entry): void {
  const overlay = overlays.get(session) ?? new Overlay(session.options.fs);
  overlays.set(session, overlay);
  session.fs = overlay.add(path, entry);
}

/** The real disk with the command's changes laid over it, at each moment. */
class Overlay {
  private readonly changes = new Map<string, Change[]>();
  private readonly changedNames = new Map<string, Set<string>>();
  private readonly lineages = new Map<string, readonly string[]>();
  private readonly disk: FileSystem;
  private now = 0;

  constructor(disk: FileSystem) {
    this.disk = disk;
  }

  add(path: string, entry: Entry): FileSystem {
    const history = this.changes.get(path) ?? [];
    history.push({ moment: ++this.now, entry });
    this.changes.set(path, history);
    const folder = parentOf(path);
    this.changedNames.set(
      folder,
      (this.changedNames.get(folder) ?? new Set<string>()).add(baseName(path)),
    );
    return new View(this, this.disk, this.now);
  }

  /** Follows moves and copies back in time. `visit` sees each path that the content has had. */
  trace(path: string, moment: number, visit?: (path: string) => void): Origin {
    let copied = false;
    let text: string | undefined;
    for (;;) {
      visit?.(path);
      const [at, change] = this.latest(path, moment);
      if (!change) return { real: path, copied, text };
      const { entry } = change;
      if (at === path) text ??= entry?.text;
      if (!entry || !('from' in entry))
        return entry && at === path ? { made: entry.kind, text } : undefined;
      copied ||= entry.kind === 'copied';
      path = entry.from + path.slice(at.length);
      moment = change.moment - 1;
    }
  }

  namesChangedIn(folder: string): Iterable<string> {
    return this.changedNames.get(folder) ?? [];
  }

  /** A folder and those above it. Kept, since a bulk command asks about one folder many times. */
  private lineageOf(folder: string): readonly string[] {
    const known = this.lineages.get(folder);
    if (known) return known;
    const parent = parentOf(folder);
    const lineage = parent === folder ? [folder] : [folder, ...this.lineageOf(parent)];
    this.lineages.set(folder, lineage);
    return lineage;
  }

  /** The last change, up to a moment, of a path or of a folder above it. */
  private latest(path: string, moment: number): [at: string, change?: Change] {
    let found: [string, Change?] = [path];
    for (const at of [path, ...this.lineageOf(parentOf(path))]) {
      const change = this.changes.get(at)?.findLast((each) => each.moment <= moment);
      if (change && change.moment > (found[1]?.moment ?? 0)) found = [at, change];
    }
    return found;
  }
}

class View implements FileSystem {
  private readonly overlay: Overlay;
  private readonly disk: FileSystem;
  private readonly moment: number;
  private folders?: Map<string, string>;

  constructor(overlay: Overlay, disk: FileSystem, moment: number) {
    this.overlay = overlay;
    this.disk = disk;
    this.moment = moment;
  }

  stat(path: string): FileInfo | undefined {
    return this.statExact(this.exact(path));
  }

  list(directory: string): ReturnType<FileSystem['list']> {
    const folder = this.follow(directory);
    if (this.statExact(folder)?.kind !== 'directory') return undefined;
    const changed = new Set<string>();
    const origin = this.overlay.trace(folder, this.moment, (path) => {
      for (const name of this.overlay.namesChangedIn(path)) changed.add(name);
    });
    const entries = (origin?.real ? (this.disk.list(origin.real) ?? []) : []).filter(
      ({ name }) => !changed.has(name),
    );
    for (const name of changed) {
      const kind = this.statExact(child(folder, name))?.kind;
      if (kind) entries.push({ name, kind });
    }
    return entries;
  }

  readLink(path: string): string | undefined {
    return this.linkExact(this.exact(path));
  }

  read(path: string): string | undefined {
    // The files of process substitutions are ours, not those of the process that reads.
    const origin = this.overlay.trace(
      path.startsWith('/dev/fd/') ? path : this.follow(path),
      this.moment,
    );
    const text = origin?.text ?? (origin?.real && this.disk.read(origin.real));
    return text === UNKNOWN ? undefined : text;
  }

  spelling(path: string): string {
    return this.disk.spelling(path);
  }

  private statExact(path: string): FileInfo | undefined {
    const origin = this.overlay.trace(path, this.moment);
    if (origin?.made)
      return {
        kind: origin.made,
        size: origin.text?.length ?? 0,
        modified: Date.now(),
        fresh: true,
      };
    const info = origin?.real === undefined ? undefined : this.disk.stat(origin.real);
    if (!info || (origin?.real === path && !origin.copied)) return info;
    return origin?.copied ? { ...info, fresh: true } : { ...info, movedFrom: origin?.real };
  }

  private linkExact(path: string): string | undefined {
    const origin = this.overlay.trace(path, this.moment);
    return origin?.real ? this.disk.readLink(origin.real) : origin?.text;
  }

  private follow(path: string): string {
    return realPath(
      { stat: (at) => this.statExact(at), readLink: (at) => this.linkExact(at) },
      path,
    );
  }

  /** The path with the links in its folder followed. */
  private exact(path: string): string {
    const name = baseName(path);
    if (name === '' || name === '.' || name === '..' || path.endsWith('/'))
      return this.follow(path);
    const folder = parentOf(path);
    this.folders ??= new Map();
    const real = this.folders.get(folder) ?? this.follow(folder);
    this.folders.set(folder, real);
    return child(real, name);
  }
}
