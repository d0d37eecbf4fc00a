import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { deny, tellUser, type Verdict } from '@hooks/core';
import { statusTag } from '@hooks/core/runtime';
import type { Agent } from '../agents/agent.ts';
import { LIST_FILE, listIn } from '../agents/list.ts';
import { removalsDir } from '../places.ts';
import type { Registered } from './installed.ts';

/** Where a pack whose files are missing must fail in its place. */
const EVENTS = { guard: ['PreToolUse', 'PreSkillShellCommand'], pack: ['Stop'] };

/** The packs that were installed for an agent by name, as Claude Code's settings would name them. */
export function listedFor({ name, config }: Agent, hooksDir: string): Registered[] {
  if (!config) return [];
  const handlers = Object.entries(listIn(hooksDir)[name] ?? {}).flatMap(([pack, role]) =>
    (role === 'pack' ? EVENTS.pack : EVENTS.guard).map((event) => ({
      event,
      matcher: undefined,
      handler: { statusMessage: statusTag([pack]) },
      path: [event, 0, 'hooks', 0] as const,
    })),
  );
  return [{ file: join(hooksDir, LIST_FILE), handlers }];
}

/** An agent's own handler that finds no pack, though none was removed, may have stood for a guard. */
export function lostPacks(
  { dir, packs }: { readonly dir: string; readonly packs: readonly unknown[] },
  event: unknown,
): Verdict[] {
  if (packs.length > 0 || existsSync(removalsDir(dir))) return [];
  const text = `The hook packs are missing from ${dir}. The user can restore that folder, or install them again with --agent.`;
  if (event === 'PreToolUse') return [deny(text)];
  return event === 'SessionStart' ? [tellUser(text)] : [];
}
