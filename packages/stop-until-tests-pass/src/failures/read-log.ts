import { statSync } from 'node:fs';
import { stripVTControlCharacters } from 'node:util';
import { hashOf, redactSecrets, shorten } from '@hooks/core';
import { linesFromEnd, linesOf } from '@hooks/repo';
import { Collector, type Found } from './collect.ts';
import { DIAGNOSTIC_FORMATS, GENERIC_FORMAT, TEST_FORMATS } from './formats.ts';

export interface Failure {
  /** The same for the same failure in a later run. */
  readonly id: string;
  readonly name: string;
  readonly message: string;
}

const TAIL_LINES = 20;
const READ_LINE_LENGTH = 1000;
const SHOWN_LINE_LENGTH = 240;
const END_BYTES = 4 * 2 ** 20;

/**
 * The failures in a log, wherever they are, in flat memory. There is always at least one.
 * Past the deadline only the log's end is read, where most tools sum up.
 */
export function failuresIn(log: string, ending: string, deadline = Infinity): Failure[] {
  const known = new Collector(Object.values(TEST_FORMATS), DIAGNOSTIC_FORMATS);
  const generic = new Collector([GENERIC_FORMAT]);
  for (const line of linesInTime(log, deadline)) {
    known.take(line);
    if (known.found.length === 0) generic.take(line);
  }
  known.close();
  generic.close();

  const { found, uncounted } = known.found.length > 0 ? known : generic;
  const parents = new Set(found.map(({ name }) => name.replace(/\/[^/]*$|^[^/]*$/, '')));
  const failures = new Map<string, Failure>();
  // Many runners print each failure twice. Go also lists the parents of a subtest.
  for (const failure of found.filter(({ name }) => !parents.has(name)).map(failureOf)) {
    if (!failures.has(failure.id)) failures.set(failure.id, failure);
  }
  const all = [...failures.values()];
  if (uncounted > 0) all.push({ id: `${uncounted}`, name: `${uncounted} others`, message: '' });
  if (known.found.length > 0) return all;
  const tail = tailOf(log);
  const id = hashOf(all.length > 0 ? ending : withoutNumbers(tail.join('\n')));
  const last = { id, name: ending, message: indented(tail) };
  // Early enough to be shown, as it may say more than the lines that were picked.
  return all.toSpliced(5, 0, last);
}

export function tailOf(log: string): string[] {
  const lines: string[] = [];
  for (const line of linesFromEnd(log, { limitBytes: END_BYTES })) {
    if (lines.unshift(clean(line)) === TAIL_LINES) break;
  }
  return lines;
}

function* linesInTime(log: string, deadline: number): Generator<string> {
  let count = 0;
  for (const line of linesOf(log)) {
    yield clean(line);
    if (++count % 10_000 !== 0 || Date.now() < deadline) continue;
    const from = Math.max(statSync(log).size - END_BYTES, 0);
    for (const late of linesOf(log, { from })) yield clean(late);
    return;
  }
}

function clean(line: string): string {
  // A copy, since a slice would keep the whole line in memory.
  const cut =
    line.length > READ_LINE_LENGTH ? Buffer.from(line.slice(0, READ_LINE_LENGTH)).toString() : line;
  return (cut.includes('\u001b') ? stripVTControlCharacters(cut) : cut).trimEnd();
}

function failureOf({ format, name, file = '', lines }: Found): Failure {
  return {
    id: hashOf(`${file}\0${format.moves ? withoutNumbers(name) : name}`),
    name: shorten(redactSecrets(name), SHOWN_LINE_LENGTH),
    message: indented(lines),
  };
}

function indented(lines: readonly string[]): string {
  const filled = redactSecrets(lines.join('\n')).split('\n').filter(Boolean);
  const indent = Math.min(...filled.map((line) => line.search(/\S|$/)));
  return filled.map((line) => shorten(`  ${line.slice(indent)}`, SHOWN_LINE_LENGTH)).join('\n');
}

/** Times, counts, addresses and line numbers differ from run to run. */
function withoutNumbers(text: string): string {
  return text.replace(/\b(?:0x)?[\da-f]*\d[\da-f.]*/gi, '');
}
