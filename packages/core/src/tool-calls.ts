import * as z from 'zod/mini';
import { object } from './schemas/fields.ts';
import {
  editInput,
  grepInput,
  notebookEditInput,
  readInput,
  writeInput,
} from './schemas/tools/files.ts';

type Shape = z.core.$ZodShape;
type With<Base extends Shape, Own extends Shape> = z.ZodMiniObject<Omit<Base, keyof Own> & Own>;

const FILE_TOOLS = {
  Edit: editInput,
  Write: writeInput,
  NotebookEdit: notebookEditInput,
  Read: readInput,
  Grep: grepInput,
};
export type FileTool = keyof typeof FILE_TOOLS;
export type CallOf<Tool extends FileTool> = {
  [Name in Tool]: { tool_name: Name; tool_input: z.output<(typeof FILE_TOOLS)[Name]> };
}[Tool];

/** A tool event's schema, with `tool_input` of a known shape. */
// @__NO_SIDE_EFFECTS__
export function withToolInput<Base extends Shape, Input extends z.ZodMiniType>(
  event: z.ZodMiniObject<Base>,
  input: Input,
): With<Base, { tool_input: Input }> {
  return object(() => ({ ...event.shape, tool_input: input }));
}

/** A tool event's schema for some file tools. `tool_name` narrows `tool_input`. */
// @__NO_SIDE_EFFECTS__
export function forFileTools<Base extends Shape, const Tool extends FileTool>(
  event: z.ZodMiniObject<Base>,
  tools: readonly [Tool, ...Tool[]],
): z.ZodMiniType<Omit<z.output<typeof event>, 'tool_name' | 'tool_input'> & CallOf<Tool>> {
  const schemaOf = (tool: FileTool): z.ZodMiniObject =>
    object(() => ({ ...event.shape, tool_name: z.literal(tool), tool_input: FILE_TOOLS[tool] }));
  const [first, ...rest] = tools;
  return z.discriminatedUnion('tool_name', [schemaOf(first), ...rest.map(schemaOf)]) as never;
}
