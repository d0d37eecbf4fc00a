import { readSync } from 'node:fs';
import { parseJson } from '../json.ts';
import { messageOf } from '../text.ts';

const PAYLOAD_LIMIT_MB = 64;
const CHUNK_BYTES = 65_536;

/** Reads the descriptor itself: setting up `process.stdin` takes longer than most hooks do. */
export async function readPayload(): Promise<unknown> {
  const decoder = new TextDecoder();
  const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
  let text = '';
  for (let total = 0, size = readSync(0, chunk); size > 0; size = readSync(0, chunk)) {
    total += size;
    if (total > PAYLOAD_LIMIT_MB * 2 ** 20) {
      throw new Error(`the payload is over the limit of ${PAYLOAD_LIMIT_MB} MB`);
    }
    text += decoder.decode(chunk.subarray(0, size), { stream: true });
  }
  if (text === '') throw new Error('the payload on stdin is empty');
  return parseJson(text).catch((error: unknown) => {
    throw new Error(`the payload is not JSON (${messageOf(error)})`);
  });
}
