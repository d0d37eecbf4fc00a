import { stripVTControlCharacters } from 'node:util';

const END_BYTES = 2 ** 20;
const LINE_BYTES = 1000;
const NEWLINE = 10;

/** Takes a command's output as it comes, in flat memory. It hands on each line, and keeps both ends. */
export class Output {
  readonly #onLine: (line: string) => void;
  readonly #head: Buffer[] = [];
  readonly #tail: Buffer[] = [];
  #size = 0;
  #tailSize = 0;
  #skipped = 0;
  #line: Buffer = Buffer.alloc(0);

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  take(chunk: Buffer): void {
    this.#keep(chunk);
    for (let from = 0; from < chunk.length;) {
      const at = chunk.indexOf(NEWLINE, from);
      const end = at < 0 ? chunk.length : at;
      const piece = chunk.subarray(from, Math.min(end, from + LINE_BYTES - this.#line.length));
      this.#line = this.#line.length > 0 ? Buffer.concat([this.#line, piece]) : piece;
      if (at >= 0) this.#endLine();
      from = end + 1;
    }
  }

  /** Gives the text that was kept. A gap begins and ends with a whole line, so it halves no secret. */
  end(): string {
    this.#endLine();
    if (this.#skipped === 0) return Buffer.concat([...this.#head, ...this.#tail]).toString();
    const [head, tail] = [Buffer.concat(this.#head), Buffer.concat(this.#tail)];
    return [
      head.subarray(0, head.lastIndexOf(NEWLINE) + 1).toString(),
      `[About ${Math.ceil(this.#skipped / 2 ** 20)} MiB of output are left out here.]`,
      tail.includes(NEWLINE) ? tail.subarray(tail.indexOf(NEWLINE)).toString() : '',
    ].join('');
  }

  #keep(chunk: Buffer): void {
    this.#size += chunk.length;
    if (this.#size <= END_BYTES) return void this.#head.push(chunk);
    this.#tail.push(chunk);
    this.#tailSize += chunk.length;
    while (this.#tailSize > END_BYTES && this.#tail.length > 1) {
      const length = this.#tail.shift()?.length ?? 0;
      this.#tailSize -= length;
      this.#skipped += length;
    }
  }

  #endLine(): void {
    const text = this.#line.toString();
    this.#line = Buffer.alloc(0);
    const line = (text.includes('\u001b') ? stripVTControlCharacters(text) : text).trimEnd();
    if (line) this.#onLine(line);
  }
}
