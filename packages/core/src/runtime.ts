// For tools that build, test or install packs. A pack itself needs only the main entry.
export { declarationOf, type Declaration } from './declaration.ts';
export { describeIssues } from './issues.ts';
export { describeJsonFault } from './json-fault.ts';
export { nearest } from './nearest.ts';
export { optionsFiles, type Scope } from './options/files.ts';
export { loadOptions } from './options/load.ts';
export { schemaOf } from './options/schema.ts';
export { contextFor } from './runner/context.ts';
export { decide } from './runner/decide.ts';
export { dispatch, type Decision } from './runner/dispatch.ts';
export type { Description, Explanation } from './runner/inspect.ts';
export { main } from './runner/main.ts';
export { render, safeText } from './runner/render.ts';
export { hooksOf, projectScript, statusTag } from './snippet.ts';
export { extrasDir } from './storage/paths.ts';
export { checkPackName, MANIFEST_FILE, type Manifest } from './manifest.ts';
