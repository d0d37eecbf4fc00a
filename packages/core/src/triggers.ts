// The keys of a pack's `hooks`: each event under its own name, and a few parts of events.
import type * as z from 'zod/mini';
import { isRecord } from './json.ts';
import { hookInputs, type HookEvent } from './schemas/hook-inputs.ts';
import { bashInput } from './schemas/tools/shell.ts';
import { forFileTools, withToolInput } from './tool-calls.ts';
import type { Trigger } from './trigger.ts';

const { PreToolUse, PostToolUse, SessionStart } = hookInputs;
const WRITING = ['Edit', 'Write', 'NotebookEdit'] as const;
const FILE_TOOLS = ['Read', ...WRITING, 'Grep'] as const;

const PARTS = {
  /** Before any tool that runs a shell command. `tool_name` tells the dialect. */
  beforeBash: {
    event: 'PreToolUse',
    input: withToolInput(PreToolUse, bashInput),
    matcher: 'Bash|Monitor|PowerShell',
    // Monitor can watch a socket instead of a command.
    passesOver: ({ tool_name, tool_input }) =>
      tool_name === 'Monitor' && isRecord(tool_input) && !('command' in tool_input),
  },
  beforeWrite: {
    event: 'PreToolUse',
    input: forFileTools(PreToolUse, WRITING),
    matcher: WRITING.join('|'),
  },
  beforeFileTool: {
    event: 'PreToolUse',
    input: forFileTools(PreToolUse, FILE_TOOLS),
    matcher: FILE_TOOLS.join('|'),
  },
  beforeMcp: { event: 'PreToolUse', input: PreToolUse, matcher: 'mcp__.*' },
  afterWrite: {
    event: 'PostToolUse',
    input: forFileTools(PostToolUse, WRITING),
    matcher: WRITING.join('|'),
  },
  afterCompact: { event: 'SessionStart', input: SessionStart, matcher: 'compact' },
} as const satisfies Record<string, Trigger>;

type Parts = typeof PARTS;
export type TriggerName = keyof Parts | Uncapitalize<HookEvent>;

export type EventOf<Name extends TriggerName> = Name extends keyof Parts
  ? Parts[Name]['event']
  : Capitalize<Name> & HookEvent;

export type InputOf<Name extends TriggerName> = z.output<
  Name extends keyof Parts ? Parts[Name]['input'] : (typeof hookInputs)[EventOf<Name>]
>;

export const TRIGGERS: ReadonlyMap<string, Trigger> = new Map<string, Trigger>([
  ...Object.entries(PARTS),
  ...Object.entries(hookInputs).map(
    ([event, input]) =>
      [event.charAt(0).toLowerCase() + event.slice(1), { event, input }] as [string, Trigger],
  ),
]);
