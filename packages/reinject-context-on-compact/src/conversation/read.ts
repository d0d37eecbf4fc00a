import { isRecord, redactSecrets } from '@hooks/core';
import { blocksOf, recordsOf, type TranscriptRecord } from '@hooks/repo';
import { excerpt } from '../section.ts';
import { mayCorrect, saidIn } from './said.ts';
import { recordIn, Window } from './window.ts';

interface Message {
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

const PROMPT = /"(?:user",|message":\{)"content":(?:"|\[\{"(?:type":"(?!tool_)|text"))/;
const OTHER_NOTES =
  /"(?:queued_command"|answers":|TodoWrite","input|planFilePath"|lastPrompt"|The user doesn't want)/;
const NOTABLE = new RegExp([PROMPT, OTHER_NOTES].map(({ source }) => source).join('|'), 'g');

/** Adds what the transcript has gained. Of a very long stretch it reads the first request and the end. */
export function catchUp(digest: Digest, path: string, size: number): void {
  const from = Math.max(digest.read, size - WINDOW_BYTES);
  const hasGap = from > digest.read;
  if (hasGap && digest.messages.length === 0) {
    for (const record of recordsOf(path, {
      limitBytes: 2 * WINDOW_BYTES,
      containing: ['"user"'],
    })) {
      if (take(digest, record)) break;
    }
  }
  const window = new Window(path, from, size - from);
  let hasMessage = false;
  let lastPrompt: unknown;
  for (const line of window.linesWith(NOTABLE)) {
    const record = recordIn(line);
    if (record && take(digest, record)) hasMessage = true;
    lastPrompt = record?.['lastPrompt'] ?? lastPrompt;
  }
  // The client keeps noting the start of the latest prompt, however long ago it was sent.
  if (hasGap && !hasMessage && typeof lastPrompt === 'string') {
    const start = lastPrompt.slice(0, 40);
    const isKnown = digest.messages.at(-1)?.text.replaceAll('\n', ' ').startsWith(start);
    if (!isKnown) take(digest, { type: 'user', message: { content: lastPrompt } });
  }
  digest.hasGap ||= hasGap;
  // The last line may be only half written, so it is read again next time.
  digest.read = from + window.text.lastIndexOf('\n') + 1;
}

/** For an agent that writes no transcript which we can read. */
export function takePrompt(digest: Digest, prompt: string): void {
  take(digest, { type: 'user', message: { content: prompt } });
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
