export { defaultBranches, PROTECTED_BRANCHES, upstreamOf } from './git/branches.ts';
export {
  currentBranch,
  findCheckout,
  headCommit,
  operationInProgress,
  realPathOf,
  type Checkout,
  type Operation,
} from './git/checkout.ts';
export { mergeTexts } from './git/merge.ts';
export { git, gitFields, gitOrThrow, gitOutput, gitText, splitZ } from './git/run.ts';
export { gitStatus, type StatusEntry } from './git/status.ts';
export { differOnlyInLayout } from './layout.ts';
export { linesFromEnd, linesOf } from './lines.ts';
export { runProcess, runShell, type RunOptions, type RunResult } from './process/run.ts';
export { listensOn } from './process/ports.ts';
export { ancestryOf, posixTable, processTable } from './process/table.ts';
export type { Details, Process, Run } from './process/table.ts';
export { endTree, ifKilled } from './process/tree.ts';
export { atStop, type Stop } from './stop/at-stop.ts';
export { inWorktreeOf } from './stop/worktrees.ts';
export { lastTests, recordTests, type TestReport, type TestResult } from './stop/test-result.ts';
export { parsePatch, PATCH_FLAGS, unquote, type FilePatch } from './git/patch.ts';
export { patchesInCommits, secretsIn, type SecretFinding } from './secrets/scan.ts';
export { findTestCommands, projectDirIn } from './test-command/find.ts';
export { isPlainWord, type TestCommand } from './test-command/folder.ts';
export { matchesWildcards } from './wildcards.ts';
export { membersReaching } from './test-command/members.ts';
export { commitTests, type PlannedCommit } from './commit-tests.ts';
export {
  withPrivateCheckout,
  type PrivateCheckout,
  type PrivateCheckoutPlan,
} from './private-checkout/private-checkout.ts';
export { isCompiledProgram } from './compiled.ts';
export { pythonIn } from './test-command/python.ts';
export { newId } from './timeline/calls.ts';
export { MAX_IGNORED_BYTES } from './timeline/compare.ts';
export { agentChanges, type ChangedFile, type Changes } from './timeline/changes.ts';
export { contentsBefore, contentsBeforeTurn, type Tree } from './timeline/earlier.ts';
export { fingerprintOf } from './timeline/fingerprint.ts';
export * from './timeline/history.ts';
export type { LoggedCall, LoggedChange } from './timeline/log.ts';
export { isDatabase, isGenerated, JUNK_FILE, MARKERS } from './timeline/names.ts';
export { isAgentsOwn, ownWorkOf, type OwnWork } from './timeline/own-work.ts';
export { identityOf, statsOf } from './timeline/paths.ts';
export { checkoutFor, timelineDir } from './timeline/place.ts';
export { forgetContents, pruneNowAndThen, pruneTimeline } from './timeline/prune.ts';
export { canWrite, summaryOf } from './timeline/record.ts';
export { timeline } from './timeline/service.ts';
export { timelineSettled } from './timeline/state.ts';
export { contentsOf, storeObject } from './timeline/versions.ts';
export {
  blocksOf,
  recordsFromEnd,
  recordsOf,
  type TranscriptRecord,
} from './transcript/records.ts';
export { toolCallsOf } from './transcript/tool-calls.ts';
