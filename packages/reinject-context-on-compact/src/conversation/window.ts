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

  /** The lines that match a global pattern. */
  *linesWith(pattern: RegExp): Generator<string> {
    const search = new RegExp(pattern);
    for (let match = search.exec(this.text); match; match = search.exec(this.text)) {
      search.lastIndex = this.#endOfLine(match.index);
      yield this.#lineAt(match.index);
    }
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
export function recordIn(line: string): TranscriptRecord | undefined {
  return [attempt((): unknown => JSON.parse(Buffer.from(line, 'latin1').toString()))].find(
    isRecord,
  );
}
