import { hashOf, readState, writeState, type Context } from '@hooks/core';
import { join } from 'node:path';
import { projectDirIn } from '../test-command/find.ts';
import { checkoutFor, placeOf, type Conversation } from '../timeline/place.ts';

const VERSION = 1;

/** The context, with the project's folder taken from the worktree that `dir` lies in. */
export function inWorktreeOf(dir: string, context: Context): Context {
  const root = checkoutFor(dir, context.projectDir)?.root;
  return root ? { ...context, projectDir: projectDirIn(root, context.projectDir) } : context;
}

/** Remembers which work tree the conversation itself is in. */
export function noteWorktree(input: Conversation, context: Context): void {
  if (input.agent_id === undefined && isInOtherWorktree(input, context))
    writeState(fileOf(input, context), VERSION, placeOf(input.cwd, context).root);
}

/** A subagent's work in the conversation's own work tree is checked when the conversation stops. */
export function isInOtherWorktree(input: Conversation, context: Context): boolean {
  const home =
    readState(fileOf(input, context), VERSION) ?? placeOf(context.projectDir, context).root;
  return placeOf(input.cwd, context).root !== home;
}

function fileOf({ session_id }: Conversation, context: Context): string {
  const { dir } = placeOf(context.projectDir, context);
  return join(dir, 'conversations', `${hashOf(session_id)}-worktree.json`);
}
