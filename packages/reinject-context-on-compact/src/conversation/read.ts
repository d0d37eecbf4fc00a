import { isRecord, redactSecrets } from '@hooks/core';
import { blocksOf, linesFromEnd, linesOf, type TranscriptRecord } from '@hooks/repo';
import { excerpt } from '../section.ts';
import { mayCorrect, saidIn } from './said.ts';

export interface Message {
  readonly text: string;
  readonly id?: unknown;
  /** The record before it. After a rewind, a new message has the same one. */
  readonly parent?: unknown;
}

/** What is worth keeping of a transcript. */
export interface Digest {
  /** How many bytes of the transcript it covers. */
  read: number;
  /** A stretch was too long to read. */
  hasGap: boolean;
  /** The first request, then the latest messages. */
  messages: Message[];
  /** The list of the TodoWrite tool, which leaves no task files. */
  todos: { subject: string; status: unknown }[];
  planFile?: string;
}

const MAX_MESSAGES = 60;
/** Well above what is shown, so that a secret at a cut is still whole when it is looked for. */
const MAX_HELD_LENGTH = 40_000;
const WINDOW_BYTES = 8 * 2 ** 20;

const NOTABLE = /queued_command|the user said:|"answers":|"TodoWrite"|"planFilePath"|"lastPrompt"/;

/** Adds what the transcript has gained. Of a very long stretch it reads the first request and the end. */
export function catchUp(digest: Digest, path: string, size: number): void {
  const from = Math.max(digest.read, size - WINDOW_BYTES);
  const hasGap = from > digest.read;
  if (hasGap && digest.messages.length === 0) {
    for (const record of notableRecords(path, { limitBytes: 2 * WINDOW_BYTES })) {
      if (take(digest, record)) break;
    }
  }
  let hasMessage = false;
  let lastPrompt: unknown;
  for (const record of notableRecords(path, { from })) {
    hasMessage = take(digest, record) || hasMessage;
    lastPrompt = record['lastPrompt'] ?? lastPrompt;
  }
  // The client keeps noting the start of the latest prompt, however long ago it was sent.
  if (hasGap && !hasMessage && typeof lastPrompt === 'string') {
    const start = lastPrompt.slice(0, 40);
    const isKnown = digest.messages.at(-1)?.text.replaceAll('\n', ' ').startsWith(start);
    if (!isKnown) take(digest, { type: 'user', message: { content: lastPrompt } });
  }
  digest.hasGap ||= hasGap;
  // The last line may be only half written, so it is read again next time.
  const [last = ''] = linesFromEnd(path, { limitBytes: 2 ** 20 });
  digest.read = recordIn(last) ? size : Math.max(size - Buffer.byteLength(last) - 3, from);
}

/** Says whether the record held words of the user. */
function take(digest: Digest, record: TranscriptRecord): boolean {
  const { attachment, uuid: id, parentUuid: parent } = record;
  if (record['isSidechain']) return false;
  if (isRecord(attachment) && typeof attachment['planFilePath'] === 'string') {
    digest.planFile = attachment['planFilePath'];
  }
  for (const { name, input } of blocksOf(record)) {
    const todos = name === 'TodoWrite' && isRecord(input) ? input['todos'] : undefined;
    if (!Array.isArray(todos)) continue;
    digest.todos = todos
      .filter(isRecord)
      .map(({ content, status }) => ({ subject: redactSecrets(String(content)), status }));
  }
  const said = saidIn(record);
  if (said === undefined) return false;

  const { messages } = digest;
  const text = excerpt(said, MAX_HELD_LENGTH);
  if (messages.at(-1)?.text === text) return true;
  const undone =
    typeof parent === 'string'
      ? messages.findIndex((each) => each.parent === parent && each.id !== id)
      : -1;
  if (undone > 0) messages.length = undone;
  if (messages.push({ text, id, parent }) > MAX_MESSAGES) {
    const older = messages.slice(1, MAX_MESSAGES / 2);
    messages.splice(
      1 +
        Math.max(
          older.findIndex((each) => !mayCorrect(each.text)),
          0,
        ),
      1,
    );
  }
  return true;
}

/** Most of a transcript is tool calls and their output, which are not worth parsing. */
function* notableRecords(
  path: string,
  options: { from?: number; limitBytes?: number },
): Generator<TranscriptRecord> {
  for (const line of linesOf(path, options)) {
    const mayBePrompt = !line.includes('"type":"tool_') && line.includes('"user"');
    const record = mayBePrompt || NOTABLE.test(line) ? recordIn(line) : undefined;
    if (record) yield record;
  }
}

/** A line may be damaged, half written, or cut by the window. */
function recordIn(line: string): TranscriptRecord | undefined {
  try {
    return [JSON.parse(line) as unknown].find(isRecord);
  } catch {
    return undefined;
  }
}
