import { existsSync } from 'node:fs';
import {
  fieldOf,
  hashOf,
  readState,
  removeFile,
  stateDir,
  writePrivate,
  writeState,
} from '@hooks/core';
import type { Context, InputOf } from '@hooks/core';
import { canWrite, checkoutFor, fingerprintOf, realPathOf, type Stop } from '@hooks/repo';
import { conversationDir, VERSION, type Ids } from './memory.ts';
import { requestOf, type Request } from './request.ts';

/** What is known from the turn's prompt. */
export interface Start {
  readonly request: Request;
  /** The checkout that the conversation was in. */
  readonly root: string;
  /** What failed on the contents that it then had, if they were tested in any conversation. */
  readonly failing?: Ids | undefined;
}

const MENDS_WITHOUT_WRITING = /\b(?:mkdir|chmod|chown|p?kill|killall|sleep)\b/;

interface LastRed {
  readonly contents: readonly string[];
  readonly ids: Ids;
}

export function placeOf(cwd: string, projectDir: string): Pick<Stop, 'root' | 'checkout'> {
  const checkout = checkoutFor(cwd, projectDir);
  return { checkout, root: checkout?.root ?? realPathOf(projectDir) };
}

export async function rememberStart(
  input: InputOf<'userPromptSubmit'>,
  { projectDir }: Context,
): Promise<void> {
  const place = placeOf(input.cwd, projectDir);
  const last = readState<LastRed>(lastRedFile(place.root), VERSION);
  const isSame = last?.contents.includes((await fingerprintOf(place)) ?? '');
  // Contents that have moved on seldom come back, and each prompt would pay for the look.
  if (last && !isSame) removeFile(lastRedFile(place.root));
  const start: Start = {
    request: requestOf(input.prompt),
    root: place.root,
    failing: isSame ? last?.ids : undefined,
  };
  writeState(conversationDir(input.session_id, 'start.json'), VERSION, start);
}

export function startOf(sessionId: string): Start | undefined {
  return readState<Start>(conversationDir(sessionId, 'start.json'), VERSION);
}

/** After a tool call. */
export async function noteCall(
  input: InputOf<'postToolUse' | 'postToolUseFailure'>,
  context: Context,
): Promise<void> {
  if (context.dryRun) return;
  const standing = standingResults(input.session_id);
  const mayMend = MENDS_WITHOUT_WRITING.test(String(fieldOf(input.tool_input, 'command')));
  if (standing.holds() && (mayMend || (await canWrite(input, context)))) standing.end();
}

export function rememberRed(root: string, last: LastRed): void {
  if (Object.keys(last.ids).length > 0) writeState(lastRedFile(root), VERSION, last);
  else removeFile(lastRedFile(root));
}

/**
 * A result that is no pass stands only until the agent does something that can write: an install,
 * a started database or a line in an ignored .env can fix tests without changing the tree.
 */
export function standingResults(sessionId: string): {
  holds(): boolean;
  begin(): void;
  end(): void;
} {
  const file = conversationDir(sessionId, 'standing');
  return {
    holds: () => existsSync(file),
    begin: () => writePrivate(file, ''),
    end: () => removeFile(file),
  };
}

function lastRedFile(root: string): string {
  return stateDir('stop-until-tests-pass', `${hashOf(root)}.red.json`);
}
