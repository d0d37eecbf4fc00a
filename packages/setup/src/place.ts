import { join } from 'node:path';
import { userConfigDir } from '@hooks/core';
import type { Scope } from '@hooks/core/runtime';

/** Lowest priority first. */
const SCOPES: readonly Scope[] = ['user', 'project', 'local'];

/** Where one scope keeps its settings and its copies of packs. */
export interface Place {
  readonly scope: Scope;
  readonly projectDir: string;
  readonly claudeDir: string;
  readonly settingsFile: string;
  /** Project and local scope share this folder. */
  readonly hooksDir: string;
  /** Those for which packs are installed or removed here. */
  readonly agents: readonly string[];
}

export function placeOf(scope: Scope, projectDir: string, agents = ['claude']): Place {
  const claudeDir = scope === 'user' ? userConfigDir() : join(projectDir, '.claude');
  const settingsFile = join(claudeDir, scope === 'local' ? 'settings.local.json' : 'settings.json');
  return { scope, projectDir, claudeDir, settingsFile, hooksDir: join(claudeDir, 'hooks'), agents };
}

/** Every scope. In the home folder, the project's file is the user's and counts once. */
export function placesOf(projectDir: string): Place[] {
  const user = placeOf('user', projectDir);
  const places = SCOPES.map((scope) => placeOf(scope, projectDir));
  return places.filter(
    (place) => place.scope === 'user' || place.settingsFile !== user.settingsFile,
  );
}

/** What to add to a command line to name this scope. */
export function flagOf(scope: Scope): string {
  return scope === 'project' ? '' : ` --${scope}`;
}
