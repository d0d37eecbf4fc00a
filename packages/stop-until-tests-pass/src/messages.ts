import { counted, redactSecrets, shorten } from '@hooks/core';
import type { Failure } from './failures/read-log.ts';
import type { Red, Result } from './run-check.ts';

const MAX_LENGTH = 3900;
/** Less room than this would show too little of a failure's message to be of use. */
const MIN_FAILURE_LENGTH = 300;
const NAMES_LENGTH = 700;

export const NO_TESTS =
  'Found no tests to run, so changes go unchecked. Name a command in the "checks" option of stop-until-tests-pass.';

/** For the model: the failures and their messages, each check with an equal share of the room. */
export function sentBack(red: readonly Red[], attempt: number, maxAttempts: number): string {
  const lead = `The work is not finished while these fail (attempt ${attempt} of ${maxAttempts}).`;
  const room = Math.floor((MAX_LENGTH - lead.length) / red.length) - 2;
  return shorten([lead, ...red.map((result) => report(result, room))].join('\n\n'), MAX_LENGTH);
}

function report({ label, log, failures }: Red, room: number): string {
  const head = `${shorten(redactSecrets(label), 200)} failed. Full log: ${log}`;
  const fits = (space: number): number => Math.max(Math.floor(space / MIN_FAILURE_LENGTH), 1);
  const namesRoom =
    failures.length > fits(room - head.length) ? Math.min(NAMES_LENGTH, room / 4) : 0;
  const space = room - head.length - namesRoom - 40;
  const [shown, others] = [failures.slice(0, fits(space)), failures.slice(fits(space))];
  const texts = shown.map(({ name, message }) => [`✗ ${name}`, message].join('\n').trim());
  const rest = others.length > 0 ? [`Also failing: ${namesOf(others, namesRoom)}`] : [];
  return [head, ...shareOut(texts, space), ...rest].join('\n\n');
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
  return texts.map((text) => shorten(text, Math.max(share, 40)));
}

function namesOf(failures: readonly Failure[], room: number): string {
  const names: string[] = [];
  for (const { name } of failures) {
    if (names.length > 0 && [...names, name].join('; ').length > room) break;
    names.push(shorten(name, Math.max(room, 40)));
  }
  const more = failures.length - names.length;
  return names.join('; ') + (more > 0 ? ` and ${more} more` : '');
}

/** `attempts` is left out where the agent stopped trying. */
export function gaveUp(red: readonly Red[], attempts: number | undefined): string {
  const why =
    attempts === undefined
      ? 'Claude stopped twice without changing anything'
      : `Claude was sent back ${counted(attempts, 'time')}`;
  const lines = red.map((result) => `${lineOf(result)}\nFull log: ${result.log}`);
  return [`Tests are still red. ${why}, so the turn ends here.`, ...lines].join('\n');
}

export function stillRed(red: readonly Red[]): string {
  return ['Tests are still red, with no new failure.', ...red.map(lineOf)].join('\n');
}

/** For the user: why a check has no verdict. */
export function problemOf(result: Result, timeoutSeconds: number): string | undefined {
  if (result.outcome === 'notRun') return `${result.label} was not run. ${result.reason}`;
  if (result.outcome !== 'timedOut') return undefined;
  return [
    `${result.label} timed out after ${timeoutSeconds} s and was stopped, so the changes are untested.`,
    `Raise "timeoutSeconds", or name a command that ends in "checks". Log: ${result.log}`,
  ].join('\n');
}

export function summaryOf(results: readonly Result[]): string {
  return redactSecrets(results.map(lineOf).join('; ')) || 'There are no tests to run';
}

function lineOf(result: Result): string {
  if (result.outcome === 'failed')
    return `${result.label} failed: ${namesOf(result.failures, 200)}`;
  const endings = {
    passed: 'passed',
    noTests: 'found no tests',
    timedOut: 'timed out',
    notRun: 'was not run',
  };
  return `${result.label} ${endings[result.outcome]}`;
}
