import { appendFileSync, readFileSync } from 'node:fs';
import { attempt, DAY_MS, hashOf, isRecord, knownSecretsOf, makePrivateDir } from '@hooks/core';
import { pruneOld, redactSecrets, shorten, stateDir, writePrivate } from '@hooks/core';
import type { Context, InputOf } from '@hooks/core';

/** One step of the conversation, as the judge sees it. `woken` is a prompt that no person wrote. */
export interface Entry {
  readonly kind: 'request' | 'woken' | 'call' | 'failed-call' | 'reply' | 'sent-back';
  readonly text: string;
}

const VERSION = 1;
const LONGEST = { request: 12_000, reply: 4000, other: 800 };
/** Earlier turns say what "go on" or "do the same there" refers to. */
const KEPT_ENTRIES = 8;
const KEPT_CALLS = 200;

export function historyOf(session: string): Entry[] {
  const lines = attempt(() => readFileSync(fileOf(session), 'utf8').split('\n')) ?? [];
  return lines.flatMap((line) => {
    const entry = attempt(() => JSON.parse(line) as Entry & { version: number });
    return entry?.version === VERSION ? entry : [];
  });
}

export function isCall({ kind }: Entry): boolean {
  return kind === 'call' || kind === 'failed-call';
}

export function record(session: string, { kind, text }: Entry, context: Context): void {
  const limit = kind === 'request' || kind === 'reply' ? LONGEST[kind] : LONGEST.other;
  // Redacted before the last cut, since half a secret is not recognised.
  const redacted = redactSecrets(text.slice(0, limit * 8), knownSecretsOf(context));
  makePrivateDir(stateDir('stop-until-done'));
  appendFileSync(fileOf(session), lineOf({ kind, text: shorten(redacted, limit) }), {
    mode: 0o600,
  });
}

export function recordPrompt(
  { session_id, prompt, source = 'user' }: InputOf<'userPromptSubmit'>,
  context: Context,
): void {
  if (source === 'system') return record(session_id, { kind: 'woken', text: prompt }, context);
  const history = historyOf(session_id);
  const talk = history.filter(({ kind }) => kind === 'request' || kind === 'reply');
  const calls = history.filter(isCall);
  const kept = new Set([...talk.slice(-KEPT_ENTRIES), ...calls.slice(-KEPT_CALLS)]);
  const lines = history.filter((entry) => kept.has(entry)).map(lineOf);
  writePrivate(fileOf(session_id), lines.join(''));
  record(session_id, { kind: 'request', text: prompt }, context);
  if (history.length === 0) pruneOld(stateDir('stop-until-done'), 7 * DAY_MS);
}

export function recordCall(
  input: InputOf<'postToolUse' | 'postToolUseFailure'>,
  context: Context,
): void {
  const kind = input.hook_event_name === 'PostToolUse' ? 'call' : 'failed-call';
  // Short values go first, so that the path outlasts the cut. JSON's escapes would hide a secret.
  const fields = Object.entries(isRecord(input.tool_input) ? input.tool_input : {})
    .map(([key, value]) => `${key}: ${typeof value === 'string' ? value : JSON.stringify(value)}`)
    .toSorted((a, b) => a.length - b.length);
  record(input.session_id, { kind, text: [input.tool_name, ...fields].join('\n') }, context);
}

function lineOf({ kind, text }: Entry): string {
  return `${JSON.stringify({ version: VERSION, kind, text })}\n`;
}

function fileOf(session: string): string {
  return stateDir('stop-until-done', `${hashOf(session)}.jsonl`);
}
