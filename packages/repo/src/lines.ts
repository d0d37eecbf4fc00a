import { closeSync, openSync, readSync, statSync } from 'node:fs';

export interface LineOptions {
  /** Leave out what lies before this byte offset. */
  readonly from?: number;
  /** Stop after this many bytes. */
  readonly limitBytes?: number;
  /** Only lines that hold one of these. Others are never decoded, which is far faster. */
  readonly containing?: readonly string[];
}

const CHUNK_BYTES = 256 * 1024;
const MAX_LINE_BYTES = 32 * 2 ** 20;
const NEWLINE = 10;

/** A file's non-empty lines, in flat memory. A missing file has none; one over 32 MiB is left out. */
export function linesOf(path: string, options: LineOptions = {}): Generator<string> {
  return scan(path, options, false);
}

/** The same lines, last first. */
export function linesFromEnd(path: string, options: LineOptions = {}): Generator<string> {
  return scan(path, options, true);
}

function* scan(path: string, options: LineOptions, backwards: boolean): Generator<string> {
  const needles = options.containing?.map((text) => Buffer.from(text));
  let pieces: Buffer[] = [];
  let length = 0;
  const add = (piece: Buffer): void => {
    length += piece.length;
    if (length > MAX_LINE_BYTES) pieces = [];
    else if (backwards) pieces.unshift(piece);
    else pieces.push(piece);
  };
  const take = (): string => {
    const line = (pieces.length === 1 && pieces[0]) || Buffer.concat(pieces);
    pieces = [];
    length = 0;
    return !needles || needles.some((needle) => line.includes(needle)) ? line.toString() : '';
  };

  for (let rest of chunksOf(path, options, backwards)) {
    for (;;) {
      const at = backwards ? rest.lastIndexOf(NEWLINE) : rest.indexOf(NEWLINE);
      if (at < 0) break;
      const [before, after] = [rest.subarray(0, at), rest.subarray(at + 1)];
      add(backwards ? after : before);
      rest = backwards ? before : after;
      const line = take();
      if (line) yield line;
    }
    // Copied, because the next chunk reuses the buffer.
    add(Buffer.from(rest));
  }
  const line = take();
  if (line) yield line;
}

function* chunksOf(path: string, options: LineOptions, backwards: boolean): Generator<Buffer> {
  const { from = 0, limitBytes = Infinity } = options;
  const size = statSync(path, { throwIfNoEntry: false })?.size ?? 0;
  const total = Math.min(size - from, limitBytes);
  if (total <= 0) return;
  const file = openSync(path, 'r');
  try {
    const buffer = Buffer.allocUnsafe(CHUNK_BYTES);
    for (let done = 0; done < total; done += CHUNK_BYTES) {
      const length = Math.min(CHUNK_BYTES, total - done);
      const position = backwards ? size - done - length : from + done;
      yield buffer.subarray(0, readSync(file, buffer, 0, length, position));
    }
  } finally {
    closeSync(file);
  }
}
