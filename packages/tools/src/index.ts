export { commandsOf, type Flag, type ProjectCommand, type Usage } from './commands/commands.ts';
export { Folder, Project } from './folders.ts';
export { isIgnoredBy, isIgnoredByGit } from './ignore-files.ts';
export { isOffLimits } from './off-limits.ts';
export { failureOf, FILE_TIMEOUT_MS, findPackage, runSettings } from './programs.ts';
export { replacedText } from './replaced-text.ts';
export * from './signs.ts';
export { askWorker, reviveWorkers, warmUpWorker } from './warm/client.ts';
