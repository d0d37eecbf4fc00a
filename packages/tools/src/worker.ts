export { loadChecker } from './checks/engines/load.ts';
export { serve, type WarmTool } from './warm/serve.ts';
export type { WorkerJob } from './warm/wire.ts';
