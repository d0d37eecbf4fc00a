// What the build and the installer need to know of the host.
export { archiveName, isArchive, packArchive } from './archive.ts';
export { keepSpareLauncher } from './housekeeping.ts';
export { installedIn } from './packs/installed.ts';
export { packIn } from './packs/load.ts';
export { excludeEntry, removalsDir } from './places.ts';
export type { Agent, AgentConfig } from './agents/agent.ts';
export { commandFor } from './agents/command.ts';
export { AGENTS } from './agents/index.ts';
export { LIST_FILE, listIn, listText, type PackList } from './agents/list.ts';
export { supportOf } from './agents/support.ts';
