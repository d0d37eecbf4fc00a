import type { Payload } from '@hooks/core/runtime';
import type { Agent } from './agent.ts';
import { claude } from './claude.ts';
import { codex } from './codex.ts';
import { copilot } from './copilot.ts';
import { cursor } from './cursor.ts';
import { gemini } from './gemini.ts';
import { opencode } from './opencode.ts';
import { qwen } from './qwen.ts';
import { unknown } from './unknown.ts';

/** Those that packs can be installed for. */
export const AGENTS: readonly Agent[] = [claude, codex, copilot, gemini, qwen, opencode];

/** The agent that a handler names. Claude Code's handlers name none, and others run them too. */
export function agentOf(name: string, payload: Payload = {}): Agent {
  return (
    AGENTS.find((agent) => agent.name === name) ??
    [cursor, copilot, unknown].find((agent) => agent.recognises?.(payload)) ??
    claude
  );
}
