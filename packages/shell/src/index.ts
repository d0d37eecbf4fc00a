export { parseFlags, type Flags, type FlagSyntax } from './flags.ts';
export { gitCallOf, type GitCall } from './git.ts';
export { limits, UnreadableCommand } from './limits.ts';
export { pathOf } from './paths.ts';
export { invocationsIn } from './read.ts';
export type * from './types.ts';
export { joinWords, literal, sliceWord, unknown, variableIn } from './words.ts';
