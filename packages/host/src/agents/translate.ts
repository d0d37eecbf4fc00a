import type { Payload } from '@hooks/core/runtime';
import type { HostEvent } from './agent.ts';
import { callIdOf, isFeedback } from './memory.ts';
import { endingOf, type Result, type Tool } from './tools.ts';

/** How an agent writes its tool events. */
export interface Toolset {
  /** By the agent's name for a tool. Any other tool keeps its name and input. */
  readonly tools: Readonly<Record<string, Tool>>;
  /** Finds the server and the tool in the name of an MCP tool, where that is not `mcp__server__tool`. */
  readonly mcpName?: RegExp;
  readonly resultOf: (payload: Payload) => Result;
}

/** The events of a payload whose event already has our name. */
export function translate(given: Payload, toolset: Toolset): HostEvent[] {
  // No other agent's transcript is in the form that packs read.
  const payload: Payload = { ...given, transcript_path: '' };
  const event = String(payload['hook_event_name']);
  if (event === 'UserPromptSubmit' && isFeedback(payload)) return [];
  const { tool_name: tool, tool_input: input, cwd } = payload;
  if (typeof tool !== 'string') return [{ payload }];

  const { tools, mcpName, resultOf } = toolset;
  const name = mcpName ? tool.replace(mcpName, 'mcp__$1__$2') : tool;
  const calls = (Object.hasOwn(tools, tool) ? tools[tool]?.(input, String(cwd)) : undefined) ?? [
    { name, input },
  ];
  const id = payload['tool_use_id'] ?? callIdOf(payload);
  const result = event === 'PostToolUse' ? resultOf(payload) : undefined;
  return calls.map((call, index) => ({
    isImplied: call.isImplied,
    payload: {
      ...payload,
      tool_name: call.name,
      tool_input: call.input,
      tool_use_id: typeof id === 'string' && index > 0 ? `${id}-${index}` : id,
      cwd: call.cwd ?? cwd,
      tool_response: undefined,
      tool_result: undefined,
      ...(result && endingOf(call, result)),
    },
  }));
}
