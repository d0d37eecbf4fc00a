import type { AndOr, CompoundList, ParsedScript, PipelineNode } from 'unbash';
import { UnreadableCommand } from '../limits.ts';

/** A piece of syntax that can be run. */
export type Node = ParsedScript | CompoundList | AndOr | PipelineNode;

/** The commands before the first that does not parse. */
export function upToFault(script: ParsedScript | undefined): ParsedScript | undefined {
  const fault = script?.errors?.[0];
  if (!fault) return script;
  // That is the parser's own limit. The shell would run it all.
  if (fault.message.includes('nesting depth')) throw new UnreadableCommand(fault.message);
  return {
    ...script,
    errors: undefined,
    commands: script.commands.filter(({ end }) => end < fault.pos),
  };
}
