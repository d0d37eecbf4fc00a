import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord, readJson, readText, userConfigDir } from '@hooks/core';
import type { Digest } from '../conversation/read.ts';
import { listOf, quoteOf, type Section } from '../section.ts';

type Task = Partial<
  Record<'id' | 'subject' | 'description', string> & { status: unknown; blockedBy: string[] }
>;

const OPEN = ['in_progress', 'pending'];

export function tasksOf(list: string, conversation: () => Digest): Section | undefined {
  const stored = storedTasks(list);
  const all: readonly Task[] = stored.length > 0 ? stored : conversation().todos;
  const open = OPEN.flatMap((wanted) => all.filter(({ status }) => status === wanted));
  if (open.length === 0) return undefined;
  const lineOf = ({ id, status, subject, description, blockedBy }: Task): string => {
    const after = open
      .filter((other) => blockedBy?.includes(other.id ?? ''))
      .map((it) => `(after #${it.id})`);
    const detail = description !== subject && description && `- ${description}`;
    const state = `[${String(status).replace('_', ' ')}]`;
    return [id && `#${id}`, state, subject, ...after, detail].filter(Boolean).join(' ');
  };
  return listOf(`Open tasks (${open.length} of ${all.length}):`, open.map(lineOf));
}

export function planOf({ planFile }: Digest): Section | undefined {
  if (planFile === undefined || !existsSync(planFile)) return undefined;
  return quoteOf(`The plan, in ${planFile}:`, readText(planFile));
}

function storedTasks(list: string): Task[] {
  const dir = join(userConfigDir(), 'tasks', list.replace(/[^\w-]/g, '-'));
  return (existsSync(dir) ? readdirSync(dir) : [])
    .filter((name) => name.endsWith('.json'))
    .sort((a, b) => parseInt(a) - parseInt(b))
    .map((name) => readJson(join(dir, name)))
    .filter(isRecord);
}
