import type { AndOr, CompoundList, ParsedScript, PipelineNode } from 'unbash';

/** A piece of syntax that can be run. */
export type Node = ParsedScript | CompoundList | AndOr | PipelineNode;
