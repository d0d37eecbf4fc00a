import type { Context } from '@hooks/core';
import type { Agent } from './agent.ts';

const copies = new Map<Agent, Context['env']>();

/** The client's variables. They are copied once, as each read of `process.env` is a slow native call. */
export function environmentOf(agent: Agent): Context['env'] {
  if (agent.shell) process.env['CLAUDE_CODE_SHELL'] = agent.shell;
  // A copy would not find `Path` under `PATH`.
  if (process.platform === 'win32') return process.env;
  if (!copies.has(agent)) copies.set(agent, { ...process.env });
  return copies.get(agent) ?? process.env;
}
