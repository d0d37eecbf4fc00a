import { BOUNDARY, NOISE, PROJECT, type Format } from './formats.ts';

const MAX_FAILURES = 5000;
const MAX_LINES = 30;
/** A traceback has its error last. */
const MAX_LINES_TO_DIGEST = 600;
const MAX_NAME_LINES = 8;
const LOOK_BACK_LINES = 14;

export interface Found {
  readonly format: Format;
  readonly project: string | undefined;
  name: string;
  file?: string | undefined;
  lines: string[];
}

/** Takes a log line by line, and keeps a bounded part of it: the failures in some formats. */
export class Collector {
  readonly found: Found[] = [];
  /** Failures past the limit. */
  uncounted = 0;
  readonly #formats: readonly Format[];
  readonly #minor: readonly Format[];
  /** One test that spares most lines a test for each format. */
  readonly #notable: RegExp;
  readonly #headings = new Map<Format, string>();
  readonly #ready = new Set<Format>();
  #project: string | undefined;
  #open: Found | undefined;
  #isInName = false;
  #recent: string[] = [];

  /** A `minor` format starts no failure inside the message of one of the others. */
  constructor(formats: readonly Format[], minor: readonly Format[] = []) {
    this.#formats = [...formats, ...minor];
    this.#minor = minor;
    const patterns = this.#formats.flatMap(({ hint, starts, heading, after }) =>
      [hint ?? starts, heading ?? [], after ?? []].flat(),
    );
    this.#notable = new RegExp(`^(?:${patterns.map(({ source }) => source.slice(1)).join('|')})`);
  }

  take(line: string): void {
    if (this.#open && this.#isInName) return this.#extendName(this.#open, line);
    this.#project = PROJECT.exec(line)?.[1] ?? this.#project;
    if (this.#open?.format.ends.test(line)) this.close();
    const isInTest = this.#open !== undefined && !this.#minor.includes(this.#open.format);
    for (const format of this.#notable.test(line) ? this.#formats : []) {
      const heading = format.heading?.exec(line)?.[1];
      if (heading) this.#headings.set(format, heading);
      if (format.after?.test(line)) this.#ready.add(format);
      if (format.after && !this.#ready.has(format)) continue;
      const start = format.starts.exec(line);
      if (start && !(isInTest && this.#minor.includes(format))) return this.#begin(format, start);
    }
    const open = this.#open;
    if (open) {
      const { digest, keeps } = open.format;
      const hasRoom = open.lines.length < (digest ? MAX_LINES_TO_DIGEST : MAX_LINES);
      const isWanted = hasRoom && (keeps?.test(line) ?? true);
      if (isWanted && !NOISE.test(line)) open.lines.push(line);
    } else if (BOUNDARY.test(line)) this.#recent = [];
    else if (this.#recent.push(line) > 4 * LOOK_BACK_LINES) {
      this.#recent = this.#recent.slice(-2 * LOOK_BACK_LINES);
    }
  }

  close(): void {
    const open = this.#open;
    this.#open = undefined;
    if (!open) return;
    const message = open.lines.join('\n');
    if (open.format.isGroup?.test(message)) return;
    open.file = open.format.file?.exec(message)?.[1];
    if (open.format.looksBack?.test(message)) open.lines = this.#lately();
    // Go names a subtest's parent first, and both need what came before.
    if (message !== '' || open.format.heading) this.#recent = [];
    open.lines = (open.format.digest?.(open.lines) ?? open.lines).slice(0, MAX_LINES);
    if (this.found.length < MAX_FAILURES) this.found.push(open);
    else this.uncounted++;
  }

  #begin(format: Format, [, title = '', opening]: RegExpExecArray): void {
    this.close();
    const name = [this.#headings.get(format), title.trim()].filter(Boolean).join(' › ');
    const earlierName = format.earlierName?.(name);
    const at = earlierName ? this.found.findIndex((each) => each.name === earlierName) : -1;
    const earlier = at < 0 ? [] : (this.found.splice(at, 1)[0]?.lines ?? []);
    const lines = earlier.length > 0 || !opening ? earlier : [opening];
    this.#open = { format, project: this.#project, name, lines };
    this.#isInName = format.nameEnds?.test(name) === false;
  }

  /** Until the name ends, its lines are kept as the message. With no end in sight it was no failure. */
  #extendName(open: Found, line: string): void {
    open.lines.push(line);
    if (open.format.nameEnds?.test(line)) {
      const parts = [open.name, ...open.lines.splice(0)].map((part) => part.trim());
      open.name = parts.filter(Boolean).join(' › ');
    } else if (open.lines.length < MAX_NAME_LINES) return;
    else this.#open = undefined;
    this.#isInName = false;
  }

  #lately(): string[] {
    return [...new Set(this.#recent)].filter((line) => !NOISE.test(line)).slice(-LOOK_BACK_LINES);
  }
}
