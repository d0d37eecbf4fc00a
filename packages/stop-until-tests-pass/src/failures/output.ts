import { StringDecoder } from 'node:string_decoder';
import { stripVTControlCharacters } from 'node:util';

const END_LENGTH = 2 ** 20;
const LINE_LENGTH = 1000;

/** Takes a command's output as it comes, in flat memory. It hands on each line, and keeps both ends. */
export class Output {
  readonly #onLine: (line: string) => void;
  readonly #decoder = new StringDecoder();
  #head = '';
  #tail = '';
  #length = 0;
  #unfinished = '';

  constructor(onLine: (line: string) => void) {
    this.#onLine = onLine;
  }

  take(chunk: Buffer): void {
    const text = this.#decoder.write(chunk);
    this.#length += text.length;
    if (this.#head.length < END_LENGTH) this.#head += text;
    else this.#tail += text;
    if (this.#tail.length > 4 * END_LENGTH) this.#tail = this.#tail.slice(-END_LENGTH);
    const lines = (this.#unfinished + text).split('\n');
    this.#unfinished = lines.pop()?.slice(0, LINE_LENGTH) ?? '';
    for (const line of lines) this.#handOn(line);
  }

  /** Gives the text that was kept. A gap begins and ends with a whole line, so it halves no secret. */
  end(): string {
    this.#handOn(this.#unfinished);
    const [head, tail] = [this.#head, this.#tail.slice(-END_LENGTH)];
    const skipped = Math.ceil((this.#length - head.length - tail.length) / 2 ** 20);
    if (skipped === 0) return head + tail;
    const gap = `[About ${skipped} MiB of output are left out here.]`;
    return head.slice(0, head.lastIndexOf('\n') + 1) + gap + tail.replace(/^[^\n]*/, '');
  }

  #handOn(text: string): void {
    const line = stripVTControlCharacters(text.slice(0, LINE_LENGTH)).trimEnd();
    if (line) this.#onLine(line);
  }
}
