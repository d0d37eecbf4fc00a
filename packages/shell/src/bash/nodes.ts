import type { AndOr, CompoundList, ParsedScript, PipelineNode } from 'unbash';

/** A piece of syntax that can be run. */
export type Node = ParsedScript | CompoundList | AndOr | PipelineNode;

/** The commands before the first that does not parse. */
export function upToFault(script: ParsedScript | undefined): ParsedScript | undefined {
  const fault = script?.errors?.[0];
  if (!fault) return script;
  return {
    ...script,
    errors: undefined,
    commands: script.commands.filter(({ end }) => end < fault.pos),
  };
}
