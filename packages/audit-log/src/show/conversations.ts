import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { linesOf } from '@hooks/repo';
import { logDirOf } from '../store.ts';

export interface Conversation {
  readonly id: string;
  readonly log: string;
  readonly changedAt: number;
}

/** A project's conversations, latest first. Opening the client and leaving it makes none. */
export function conversationsOf(projectDir: string): Conversation[] {
  const dir = logDirOf(projectDir);
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => name.endsWith('.jsonl'))
    .map((name) => join(dir, name))
    .filter(hasActivity)
    .map((log) => ({ id: basename(log, '.jsonl'), log, changedAt: statSync(log).mtimeMs }))
    .sort((one, other) => other.changedAt - one.changedAt);
}

export function conversationNamed(all: readonly Conversation[], prefix: string): Conversation {
  const [found, another] = all.filter(({ id }) => id.startsWith(prefix));
  if (found && (!another || found.id === prefix)) return found;
  const how = found ? 'More than one' : 'No';
  throw new Error(`${how} conversation of this project starts with "${prefix}". See "list".`);
}

export function nothingRecorded(projectDir: string): string {
  return `No conversation is recorded for ${projectDir} yet.`;
}

function hasActivity(log: string): boolean {
  const [line] = linesOf(log, { containing: ['"type":"prompt"', '"type":"tool"'] });
  return line !== undefined;
}
