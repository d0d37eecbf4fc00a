import { BOUNDARY, NOISE, type Format } from './formats.ts';

const MAX_FAILURES = 5000;
const MAX_WHOLE_MESSAGES = 200;
const MAX_LINES = 30;
const LOOK_BACK_LINES = 14;

export interface Found {
  readonly format: Format;
  readonly name: string;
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
  #open: Found | undefined;
  #recent: string[] = [];

  /** A `minor` format starts no failure inside the message of one of the others. */
  constructor(formats: readonly Format[], minor: readonly Format[] = []) {
    this.#formats = [...formats, ...minor];
    this.#minor = minor;
    const patterns = this.#formats.flatMap(({ hint, starts, heading }) =>
      [hint ?? starts, heading ?? []].flat(),
    );
    this.#notable = new RegExp(`^(?:${patterns.map(({ source }) => source.slice(1)).join('|')})`);
  }

  take(line: string): void {
    if (this.#open?.format.ends.test(line)) this.close();
    const isInTest = this.#open !== undefined && !this.#minor.includes(this.#open.format);
    for (const format of this.#notable.test(line) ? this.#formats : []) {
      const heading = format.heading?.exec(line)?.[1];
      if (heading) this.#headings.set(format, heading);
      const start = format.starts.exec(line);
      if (start && !(isInTest && this.#minor.includes(format))) return this.#begin(format, start);
    }
    const open = this.#open;
    if (open) {
      const isWanted = open.lines.length < MAX_LINES && (open.format.keeps?.test(line) ?? true);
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
    if (message !== '') this.#recent = [];
    if (this.found.length >= MAX_WHOLE_MESSAGES) open.lines = open.lines.slice(0, 1);
    if (this.found.length < MAX_FAILURES) this.found.push(open);
    else this.uncounted++;
  }

  #begin(format: Format, [, title = '', opening]: RegExpExecArray): void {
    this.close();
    const name = [this.#headings.get(format), title.trim()].filter(Boolean).join(' › ');
    const earlierName = format.earlierName?.(name);
    const at = earlierName ? this.found.findIndex((each) => each.name === earlierName) : -1;
    const earlier = at < 0 ? [] : (this.found.splice(at, 1)[0]?.lines ?? []);
    this.#open = { format, name, lines: earlier.length > 0 || !opening ? earlier : [opening] };
  }

  #lately(): string[] {
    return [...new Set(this.#recent)].filter((line) => !NOISE.test(line)).slice(-LOOK_BACK_LINES);
  }
}
