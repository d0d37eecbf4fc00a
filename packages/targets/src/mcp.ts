import { isRecord, type InputOf } from '@hooks/core';

export interface McpCall {
  readonly server: string;
  readonly tool: string;
  /** Its inputs, which some servers wrap in `params`. */
  readonly fields: Readonly<Record<string, unknown>>;
  /** The inputs with a name like this that are text, each with that name as its `kind`. */
  readonly texts: (name: RegExp) => { kind: string; text: string }[];
}

export function mcpCallOf({ tool_name, tool_input }: InputOf<'beforeMcp'>): McpCall {
  const [, server = '', tool = ''] = /^mcp__(.+?)__(.+)$/.exec(tool_name) ?? [];
  const given = isRecord(tool_input) ? tool_input : {};
  const fields = isRecord(given['params']) ? given['params'] : given;
  const texts: McpCall['texts'] = (name) =>
    Object.entries(fields).flatMap(([kind, text]) =>
      name.test(kind) && typeof text === 'string' ? { kind, text } : [],
    );
  return { server, tool, fields, texts };
}
