export { install, placeFor, remove, type Flags } from './actions.ts';
export { agentsFound, agentsIn, OTHER_AGENTS, type OtherAgent } from './agents.ts';
export { readAgentFile, withAgentHandlers } from './settings/agent-file.ts';
export { hashesIn, inspectCopy } from './copies/inspect.ts';
export { isNewer, sourceIn, type Source } from './copies/source.ts';
export { UsageError } from './errors.ts';
export { hookFiles, type HookFile } from './installed/hook-files.ts';
export {
  expandPath,
  installedGuards,
  installedPacks,
  type InstalledPack,
} from './installed/packs.ts';
export { causeIn, describePack, explainCommand } from './installed/query.ts';
export { optionsSchemaOf } from './options-schema.ts';
export { columns, fail, paint, shortPath } from './output/terminal.ts';
export { runPackBin, runPackCommand } from './pack-bin.ts';
export { flagOf, placeOf, placesOf } from './place.ts';
export { readSettings } from './settings/file.ts';
export { forSource, isHosted, packsOf } from './settings/handlers.ts';
export { withPacks } from './settings/merge.ts';
export { DEFAULT_STYLE } from './settings/json-style.ts';
export { snippetsAt } from './plan/shared.ts';
export { SETTINGS_BY_TYPE } from './settings/setting-types.ts';
export { invalidHooks, whySkipped } from './settings/validity.ts';
export { REBUILD } from './plan/install.ts';
export { copyFolder } from './replace.ts';
