// One entry for all that needs a target, so that it is bundled as one file instead of a dozen.
export { judgeDatabases } from './databases.ts';
export { describeProject } from './describe.ts';
export { judgeMcpCall } from './mcp.ts';
