import { messageOf } from '../errors.ts';
import { isRecord, parseJson } from '../json.ts';
import type { Payload } from '../trigger.ts';
import { readStdin } from './stdio.ts';

const PAYLOAD_LIMIT_MB = 64;
const LIMIT_BYTES = PAYLOAD_LIMIT_MB * 2 ** 20;
const START_BYTES = 65_536;

/** Keeps the permission mode, which comes early, so that an ask can still become a deny. */
export class UnreadablePayload extends Error {
  readonly mode: string | undefined;

  constructor(message: string, start: string) {
    super(message);
    this.mode = /"permission_mode"\s*:\s*"(\w+)"/.exec(start)?.[1];
  }
}

export function readPayload(): Payload {
  return parsePayload(readStdin(LIMIT_BYTES));
}

export function parsePayload(bytes: Buffer): Payload {
  const fault = (message: string): Error =>
    new UnreadablePayload(message, bytes.toString('utf8', 0, START_BYTES));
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
