import { AGENTS, type Agent, type AgentConfig } from '@hooks/host/install';
import { UsageError } from './terminal.ts';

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
