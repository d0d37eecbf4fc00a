// Which packs are on in the agents other than Claude Code, whose handlers do not say.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fieldOf, isRecord, readJson } from '@hooks/core';

/** JSON, beside the packs, under a name that a project's formatter leaves alone. */
export const LIST_FILE = 'agents.info';

/** By agent, then by pack. That a pack is a guard must be known even when its copy is gone. */
export type PackList = Record<string, Record<string, 'guard' | 'pack'>>;

export function listIn(hooksDir: string): PackList {
  const file = join(hooksDir, LIST_FILE);
  const stored: unknown = existsSync(file) && readJson(file);
  const agents = fieldOf(stored, 'agents');
  return isRecord(agents) && Object.values(agents).every(isRecord) ? (agents as PackList) : {};
}

export function listText(agents: PackList): string {
  return `${JSON.stringify({ format: 1, agents }, null, 2)}\n`;
}
