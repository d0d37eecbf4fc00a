import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { AGENTS, type Agent, type AgentConfig } from '@hooks/host/install';
import { UsageError } from './errors.ts';
import type { Place } from './place.ts';

/** An agent other than Claude Code. */
export type OtherAgent = Agent & { readonly config: AgentConfig };

export const OTHER_AGENTS = AGENTS.filter((agent): agent is OtherAgent => 'config' in agent);

/** The agents that `--agent` names, if it was given. */
export function agentsIn(flag: string | undefined): string[] | undefined {
  const names = flag?.split(',').map((name) => name.trim().toLowerCase());
  const known = AGENTS.map(({ name }) => name);
  const wrong = names?.find((name) => !known.includes(name));
  if (wrong === undefined) return names && [...new Set(names)];
  const hint = wrong === 'cursor' ? '\nCursor runs the packs that are installed for claude.' : '';
  throw new UsageError(`--agent takes ${known.join(', ')}, but not "${wrong}".${hint}`);
}

export function configFileOf(
  { config }: OtherAgent,
  { scope, projectDir }: Pick<Place, 'scope' | 'projectDir'>,
): string {
  return scope === 'user' ? config.userFile() : join(projectDir, config.projectFile);
}

/** Those that are on PATH, or that the project has a folder for. */
export function agentsFound(projectDir: string): OtherAgent[] {
  const folders = (process.env['PATH'] ?? '').split(process.platform === 'win32' ? ';' : ':');
  return OTHER_AGENTS.filter(({ name, config }) =>
    [
      dirname(join(projectDir, config.projectFile)),
      ...folders.flatMap((dir) => ['', '.cmd', '.exe'].map((end) => join(dir, name + end))),
    ].some((path) => existsSync(path)),
  );
}
