import { readSync } from 'node:fs';
import { messageOf } from '../errors.ts';
import { isRecord, parseJson } from '../json.ts';
import { sleepSync } from '../sleep.ts';
import type { Payload } from '../trigger.ts';

const PAYLOAD_LIMIT_MB = 64;
const LIMIT_BYTES = PAYLOAD_LIMIT_MB * 2 ** 20;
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
export function readPayload(): Payload {
  const chunks: Buffer[] = [];
  const scratch = Buffer.allocUnsafe(CHUNK_BYTES);
  for (let total = 0, size = readInto(scratch); size > 0; size = readInto(scratch)) {
    total += size;
    chunks.push(Buffer.from(scratch.subarray(0, size)));
    if (total > LIMIT_BYTES) break;
  }
  return parsePayload(Buffer.concat(chunks.splice(0)));
}

export function parsePayload(bytes: Buffer): Payload {
  const fault = (message: string): Error =>
    new UnreadablePayload(message, bytes.toString('utf8', 0, CHUNK_BYTES));
  if (bytes.length > LIMIT_BYTES)
    throw fault(`the payload is over the limit of ${PAYLOAD_LIMIT_MB} MB`);
  if (bytes.length === 0) throw new Error('the payload on stdin is empty');
  let value: unknown;
  try {
    value = parseJson(new TextDecoder().decode(bytes));
  } catch (error) {
    throw fault(`the payload is not JSON (${messageOf(error)})`);
  }
  if (!isRecord(value)) throw new Error('the payload is no JSON object');
  return value;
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
