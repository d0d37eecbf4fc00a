import { readSync } from 'node:fs';
import { messageOf } from '../errors.ts';
import { parseJson } from '../json.ts';
import { sleepSync } from '../sleep.ts';

const PAYLOAD_LIMIT_MB = 64;
const CHUNK_BYTES = 65_536;
const RETRY_MS = 2;

/** Keeps the permission mode, which comes early, so that an ask can still become a deny. */
export class UnreadablePayload extends Error {
  readonly mode: string | undefined;

  constructor(message: string, start: string) {
    super(message);
    this.mode = /"permission_mode"\s*:\s*"(\w+)"/.exec(start)?.[1];
  }
}

/** Reads the descriptor itself: setting up `process.stdin` takes longer than most hooks do. */
export async function readPayload(): Promise<unknown> {
  const chunks: Buffer[] = [];
  const scratch = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0, size = readInto(scratch); size > 0; size = readInto(scratch)) {
    total += size;
    if (total > PAYLOAD_LIMIT_MB * 2 ** 20) {
      const start = Buffer.concat(chunks, CHUNK_BYTES).toString();
      throw new UnreadablePayload(`the payload is over the limit of ${PAYLOAD_LIMIT_MB} MB`, start);
    }
    chunks.push(Buffer.from(scratch.subarray(0, size)));
  }
  const text = new TextDecoder().decode(Buffer.concat(chunks.splice(0)));
  if (text === '') throw new Error('the payload on stdin is empty');
  return parseJson(text).catch((error: unknown) => {
    throw new UnreadablePayload(`the payload is not JSON (${messageOf(error)})`, text);
  });
}

function readInto(chunk: Buffer): number {
  for (;;) {
    try {
      return readSync(0, chunk);
    } catch (error) {
      // Whoever started us made the descriptor non-blocking, and has more to write.
      if ((error as NodeJS.ErrnoException).code !== 'EAGAIN') throw error;
      sleepSync(RETRY_MS);
    }
  }
}
