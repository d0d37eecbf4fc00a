export { loadChecker } from './checks/engines/load.ts';
export { serve, type WarmTool, type WorkerJob } from './warm/serve.ts';
