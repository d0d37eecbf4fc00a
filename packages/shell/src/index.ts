export { commandLine } from './command-line.ts';
export { dockerCall, DOCKERS, type DockerCall } from './docker.ts';
export { parseFlags, type FlagSyntax } from './flags.ts';
export { gitCall, type GitCall } from './git/call.ts';
export type { GitName } from './git/grammar.ts';
export { createsBranch, gitOperation, isGit, type GitOperation } from './git/operation.ts';
export { LIMITS, UnreadableCommand } from './limits.ts';
export { printedFor } from './output/output.ts';
export { baseName, child, parentOf, pathFrom, realPath, resolvePath } from './path.ts';
export { invocationsIn } from './read.ts';
export type * from './types.ts';
export {
  among,
  byEachName,
  display,
  entryOf,
  joinWords,
  quote,
  splitWord,
  UNKNOWN,
  word,
} from './word.ts';
export { matcher } from './bash/pattern.ts';
export { posixRegExp } from './regexp.ts';
export { PRINTS_FILES, REPACKS_FILES } from './files/readers.ts';
export { UPLOADS_FILES } from './files/uploads.ts';
export { inlineCodeOf } from './programs/inline-code.ts';
export { VALUED_FLAGS } from './programs/valued-flags.ts';
export { workspacePatterns } from './programs/workspaces.ts';
