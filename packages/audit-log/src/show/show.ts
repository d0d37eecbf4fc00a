import { once } from 'node:events';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { counted, knownSecretsOf, type CommandContext } from '@hooks/core';
import { FORMAT_VERSION, type Entry } from '../entries.ts';
import { rootOf } from '../store.ts';
import {
  conversationNamed,
  conversationsOf,
  nothingRecorded,
  type Conversation,
} from './conversations.ts';
import type { Filter } from './filter.ts';
import { rowWriter } from './rows.ts';
import { timelineOf } from './timeline.ts';
import { parseTime } from './times.ts';

const FLAGS = {
  since: { type: 'string' },
  until: { type: 'string' },
  tool: { type: 'string', multiple: true },
  text: { type: 'string' },
  session: { type: 'string' },
  all: { type: 'boolean' },
  json: { type: 'boolean' },
} as const;

export async function show(args: string[], context: CommandContext): Promise<void> {
  const {
    since,
    until,
    tool = [],
    text,
    session,
    all,
    json,
  } = parseArgs({ args, options: FLAGS }).values;
  if (all && session !== undefined) throw new Error('Give --session or --all, not both.');
  const filter: Filter = {
    since: since === undefined ? undefined : parseTime('since', since),
    until: until === undefined ? undefined : parseTime('until', until),
    tools: tool.flatMap((names) => names.split(',')).map((name) => name.trim()),
    text,
  };
  const recorded = conversationsOf(context.projectDir);
  let chosen = all ? recorded.toReversed() : recorded.slice(0, 1);
  if (session !== undefined) chosen = [conversationNamed(recorded, session)];

  if (json) {
    for (const conversation of chosen) await printJson(conversation, filter, context);
  } else if (chosen.length === 0) {
    context.print(nothingRecorded(context.projectDir));
  } else {
    await printTimelines(chosen, filter, context);
  }
}

async function printTimelines(
  conversations: readonly Conversation[],
  filter: Filter,
  context: CommandContext,
): Promise<void> {
  const { print, projectDir } = context;
  let printed = false;
  let unreadable = 0;
  for (const { id, log } of conversations) {
    const rowsOf = rowWriter(rootOf(projectDir));
    let heading = [`${printed ? '\n' : ''}Conversation ${id}`];
    if (conversations.length === 1) print(heading.splice(0).join(''));
    for (const entries of timelineOf(
      log,
      filter,
      () => (unreadable += 1),
      knownSecretsOf(context),
    )) {
      const rows = entries.flatMap(rowsOf);
      if (rows.length === 0) continue;
      await printBatch(print, [...heading, ...rows]);
      heading = [];
      printed = true;
    }
  }
  if (!printed) print('Nothing matches.');
  if (unreadable > 0)
    print(`\nSkipped ${counted(unreadable, 'line')}: cut off, damaged or of a later format.`);
}

async function printJson(
  { id, log }: Conversation,
  filter: Filter,
  context: CommandContext,
): Promise<void> {
  const { print } = context;
  for (const entries of timelineOf(log, filter, () => {}, knownSecretsOf(context))) {
    if (entries.length > 0)
      await printBatch(
        print,
        entries.map((entry) => jsonOf(entry, id)),
      );
  }
}

/** `print` would replace what a terminal acts on. As escapes, such characters survive. */
function jsonOf(entry: Entry, session: string): string {
  return JSON.stringify({ v: FORMAT_VERSION, ...entry, session }).replace(
    /[\u007f-\u009f\u202a-\u202e\u2066-\u2069]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

async function printBatch(print: CommandContext['print'], lines: readonly string[]): Promise<void> {
  print(lines.join('\n'));
  // A slow reader such as `less` must not make the log pile up in memory, and `head` may have left.
  await (process.stdout.writableNeedDrain ? once(process.stdout, 'drain') : nextTurn());
}
