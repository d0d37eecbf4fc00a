// An entry of its own, so that finding a workspace's members does not load the reader of commands.
export { matcher } from './bash/pattern.ts';
export { workspacePatterns } from './programs/packages.ts';
