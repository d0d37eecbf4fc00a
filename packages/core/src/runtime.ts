// For tools that build, test or install packs. A pack itself needs only the main entry.
export { describeIssues } from './issues.ts';
export { describeJsonFault } from './json-fault.ts';
export { nearest } from './nearest.ts';
export { optionsFiles, type Scope } from './options/files.ts';
export {
  allowedCommands,
  isEnabled,
  loadOptions,
  optionsView,
  type OptionsView,
} from './options/load.ts';
export { schemaOf } from './options/schema.ts';
export { contextFor } from './runner/context.ts';
export { decide, unreadable } from './runner/decide.ts';
export { dispatch, type Decision, type Setting } from './runner/dispatch.ts';
export { describe, explain, type Description, type Explanation } from './runner/inspect.ts';
export { runAlone } from './run.ts';
export { answerOnce, type Reply } from './runner/main.ts';
export { parsePayload } from './runner/payload.ts';
export { divertStdout, readStdin, writeStdout } from './runner/stdio.ts';
export { isBackground, WARM_EVENTS, type Member } from './runner/steps.ts';
export { isWarmStop } from './runner/warm-stop.ts';
export { enabledPlugins, handlersIn, type StoredHandler } from './stored-handlers.ts';
export { eventOf, matches, type Payload } from './trigger.ts';
export * from './handler.ts';
export { render, safeText } from './runner/render.ts';
export { united } from './snippet.ts';
export { extrasDir } from './storage/paths.ts';
export {
  checkPackName,
  HOST_FOLDER,
  MANIFEST_FILE,
  manifestIn,
  type Manifest,
} from './manifest.ts';
