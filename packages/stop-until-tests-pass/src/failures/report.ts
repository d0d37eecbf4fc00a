import { redactSecrets, shorten } from '@hooks/core';
import type { Red } from '../run/run-check.ts';
import type { Failure } from './reader.ts';

const MAX_LENGTH = 3900;
/** Less room than this would show too little of a failure's message to be of use. */
const MIN_FAILURE_LENGTH = 300;
const NAMES_LENGTH = 700;

/** For the model: the failures and their messages, each check with an equal share of the room. */
export function sentBack(red: readonly Red[], attempt: number, maxAttempts: number): string {
  const lead = `The work is not finished while these fail (attempt ${attempt} of ${maxAttempts}).`;
  const room = Math.floor((MAX_LENGTH - lead.length) / red.length) - 2;
  return shorten([lead, ...red.map((result) => report(result, room))].join('\n\n'), MAX_LENGTH);
}

function report({ label, log, failures }: Red, room: number): string {
  const head = `${shorten(redactSecrets(label), 200)} failed. Full log: ${log}`;
  const groups = byError(failures);
  const fits = (space: number): number => Math.max(Math.floor(space / MIN_FAILURE_LENGTH), 1);
  const namesRoom = groups.length > fits(room - head.length) ? Math.min(NAMES_LENGTH, room / 4) : 0;
  const space = room - head.length - namesRoom - 40;
  const texts = groups.slice(0, fits(space)).map(([{ name, message }, ...alike]) => {
    const count = `  ${alike.length + 1} tests fail with this error. The others: ${namesOf(alike, 200)}`;
    return [`✗ ${name}`, message, alike.length > 0 && count].filter(Boolean).join('\n');
  });
  const others = groups.slice(fits(space)).flat();
  const rest = others.length > 0 ? [`Also failing: ${namesOf(others, namesRoom)}`] : [];
  return [head, ...shareOut(texts, space), ...rest].join('\n\n');
}

/** Each distinct error once, with the failures that have it. */
function byError(failures: readonly Failure[]): [Failure, ...Failure[]][] {
  const groups = new Map<string, [Failure, ...Failure[]]>();
  for (const failure of failures) {
    const key = (failure.kind === 'test' && failure.error) || failure.id;
    if (!groups.get(key)?.push(failure)) groups.set(key, [failure]);
  }
  return [...groups.values()];
}

/** Cuts the longest texts first, so that what a short one does not need goes to the others. */
function shareOut(texts: readonly string[], room: number): string[] {
  let [left, share] = [room - 2 * texts.length, room];
  for (const [index, length] of texts
    .map((text) => text.length)
    .sort((a, b) => a - b)
    .entries()) {
    share = Math.floor(left / (texts.length - index));
    if (length > share) break;
    left -= length;
  }
  return texts.map((text) => withoutMiddle(text, Math.max(share, 40)));
}

/** Some tools state the error first, and Python states it last. */
function withoutMiddle(text: string, length: number): string {
  if (text.length <= length) return text;
  const end = text.slice(-Math.floor(length / 2)).replace(/^[^\n]*/, '');
  return shorten(text, length - end.length) + end;
}

export function namesOf(failures: readonly Failure[], room: number): string {
  const names: string[] = [];
  for (const { name } of failures) {
    if (names.length > 0 && [...names, name].join('; ').length > room) break;
    names.push(shorten(name, Math.max(room, 40)));
  }
  const more = failures.length - names.length;
  return names.join('; ') + (more > 0 ? ` and ${more} more` : '');
}
