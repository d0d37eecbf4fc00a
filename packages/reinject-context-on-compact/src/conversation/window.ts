import { closeSync, openSync, readSync } from 'node:fs';
import { attempt, isRecord } from '@hooks/core';
import type { TranscriptRecord } from '@hooks/repo';

/**
 * A stretch of a transcript, searched as one string. Most of it is tool output, and to split all
 * that into lines and parse it would take several times as long.
 */
export class Window {
  /** One character for each byte. */
  readonly text: string;

  constructor(path: string, from: number, length: number) {
    const file = openSync(path, 'r');
    try {
      const bytes = Buffer.allocUnsafe(length);
      this.text = bytes.toString('latin1', 0, readSync(file, bytes, 0, length, from));
    } finally {
      closeSync(file);
    }
  }

  /** The lines that match a global pattern, each with the offset of its end. */
  *linesWith(pattern: RegExp): Generator<[line: string, end: number]> {
    const search = new RegExp(pattern);
    for (let match = search.exec(this.text); match; match = search.exec(this.text)) {
      search.lastIndex = this.#endOfLine(match.index);
      yield [this.#lineAt(match.index), search.lastIndex];
    }
  }

  /** The first line that holds this text, within `reach` bytes from an offset. */
  lineAfter(from: number, text: string, reach: number): string | undefined {
    const at = this.text.slice(from, from + reach).indexOf(text);
    return at < 0 ? undefined : this.#lineAt(from + at);
  }

  #lineAt(offset: number): string {
    return this.text.slice(this.text.lastIndexOf('\n', offset) + 1, this.#endOfLine(offset));
  }

  #endOfLine(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return end < 0 ? this.text.length : end;
  }
}

/** Parses JSON out of a window. It may be damaged, half written, or cut at the window's edge. */
export function valueIn(text: string): unknown {
  return attempt(() => JSON.parse(Buffer.from(text, 'latin1').toString()));
}

export function recordIn(line: string): TranscriptRecord | undefined {
  return [valueIn(line)].find(isRecord);
}
