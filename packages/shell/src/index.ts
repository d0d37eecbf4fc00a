export { commandLine } from './command-line.ts';
export { parseFlags, type Flags, type FlagSyntax } from './flags.ts';
export { gitCall, type GitCall } from './git.ts';
export { expandGitAlias, mayBeGitAlias } from './git-alias.ts';
export { LIMITS, UnreadableCommand } from './limits.ts';
export { baseName, child, parentOf, pathFrom, realPath, resolvePath } from './path.ts';
export { invocationsIn } from './read.ts';
export type * from './types.ts';
export { among, display, entryOf, joinWords, splitWord, UNKNOWN, word } from './word.ts';
