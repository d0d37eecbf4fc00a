export {
  findingsIn,
  type Finding,
  type Job,
  type Linter,
  type Setting,
  type Versions,
} from './checks/linter.ts';
export { byProgram } from './checks/program.ts';
export { inWorker } from './checks/worker.ts';
export {
  argumentsOf,
  commandsOf,
  type Flag,
  type ProjectCommand,
  type Usage,
} from './commands/commands.ts';
export { Folder, Project, sampleFiles } from './folders.ts';
export { isIgnoredBy, isIgnoredByGit } from './ignore-files.ts';
export { isOffLimits } from './off-limits.ts';
export { failureOf, FILE_TIMEOUT_MS, findPackage, runSettings } from './programs.ts';
export { replacedText } from './replaced-text.ts';
export * from './signs.ts';
export { askWorker, reviveWorkers, warmUpWorker } from './warm/client.ts';
