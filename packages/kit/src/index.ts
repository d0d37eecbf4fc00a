export {
  clientEnv,
  findClient,
  runClient,
  type ClientRun,
  type ClientSetup,
} from './testing/client.ts';
export { runBash, runCommand, runEvent, type RunSetup } from './testing/in-process.ts';
export {
  startMockApi,
  textOf,
  toldToModel,
  type ApiRequest,
  type Turn,
} from './testing/mock-api.ts';
export { bashPayload, payloadFor, type Fields, type Place } from './testing/payloads.ts';
export { runHook, runProgram, type Finished } from './testing/process.ts';
export { createSandbox, type Files, type Sandbox } from './testing/sandbox.ts';
export { runHandlers } from './testing/installed.ts';
export { installPack } from './testing/install.ts';
export { createAgent, type Agent } from './testing/agent.ts';
export { bundleScripts } from './testing/scripts.ts';
export { hasAgent, runAgent, scriptAgent, type AgentName } from './testing/agents/run.ts';
