import type { Agent } from './agent.ts';
import { claude } from './claude.ts';

export const AGENTS: readonly Agent[] = [claude];

/** The agent that a handler names. Claude Code's handlers name none. */
export function agentNamed(name: string): Agent {
  return AGENTS.find((agent) => agent.name === name) ?? claude;
}
