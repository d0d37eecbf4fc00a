import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord, readText, userConfigDir } from '@hooks/core';
import type { Digest } from '../conversation/read.ts';
import { listOf, quoteOf, type Section } from '../section.ts';

type Task = Readonly<Record<string, unknown>>;

const OPEN = ['in_progress', 'pending'];

export function tasksOf(sessionId: string, conversation: () => Digest): Section | undefined {
  const stored = storedTasks(sessionId);
  const all: readonly Task[] = stored.length > 0 ? stored : conversation().todos;
  const open = OPEN.flatMap((wanted) => all.filter(({ status }) => status === wanted));
  if (open.length === 0) return undefined;
  const lineOf = ({ id, status, subject, description, blockedBy }: Task): string => {
    const blockers = open.filter(
      (other) => Array.isArray(blockedBy) && blockedBy.includes(other['id']),
    );
    return [
      typeof id === 'string' && `#${id}`,
      `[${String(status).replace('_', ' ')}]`,
      subject,
      ...blockers.map((other) => `(after #${String(other['id'])})`),
      typeof description === 'string' &&
        description !== subject &&
        description &&
        `- ${description}`,
    ]
      .filter(Boolean)
      .join(' ');
  };
  return listOf(`Open tasks (${open.length} of ${all.length}):`, open.map(lineOf));
}

export function planOf({ planFile }: Digest): Section | undefined {
  if (planFile === undefined || !existsSync(planFile)) return undefined;
  return quoteOf(`The plan, in ${planFile}:`, readText(planFile));
}

function storedTasks(sessionId: string): Task[] {
  const list = process.env['CLAUDE_CODE_TASK_LIST_ID'] || sessionId;
  const dir = join(userConfigDir(), 'tasks', list.replace(/[^\w-]/g, '-'));
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => name.endsWith('.json'))
    .sort((a, b) => parseInt(a) - parseInt(b))
    .flatMap((name) => {
      try {
        return [JSON.parse(readText(join(dir, name))) as unknown].filter(isRecord);
      } catch {
        // The client may be writing it.
        return [];
      }
    });
}
