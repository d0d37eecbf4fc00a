import { parseArgs } from 'node:util';
import { shorten, type CommandContext } from '@hooks/core';
import { linesOf } from '@hooks/repo';
import { entryOf } from '../read-entry.ts';
import { conversationsOf, nothingRecorded } from './conversations.ts';
import { clockOf, dayOf } from './times.ts';

export function list(args: string[], { projectDir, print }: CommandContext): void {
  parseArgs({ args });
  const conversations = conversationsOf(projectDir);
  if (conversations.length === 0) print(nothingRecorded(projectDir));
  for (const { id, log, changedAt } of conversations) {
    const [line = ''] = linesOf(log, { containing: ['"type":"prompt"'] });
    const first = entryOf(line);
    const request = first?.type === 'prompt' ? shorten(first.text.replace(/\s+/g, ' '), 60) : '';
    const date = new Date(changedAt);
    print(`${id.slice(0, 8)}  ${dayOf(date)} ${clockOf(date)}  ${request}`.trimEnd());
  }
}
