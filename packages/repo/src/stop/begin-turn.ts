import { readdirSync, unlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { hashOf, makePrivateDir, pruneOld, sleep, stateDir } from '@hooks/core';
import { noActivity, type Activity } from '../changes/activity.ts';
import { activitySince, hasTranscript } from '../changes/changes.ts';
import {
  KEEP_STATE_MS,
  otherLedgers,
  pruneLedgers,
  readLedger,
  writeLedger,
  type Ledger,
} from '../changes/ledger.ts';
import { emptyLedger, look } from '../changes/look.ts';
import { unwitnessedTurn } from '../changes/unwitnessed.ts';
import {
  workspaceOf,
  type Conversation,
  type Project,
  type Workspace,
} from '../changes/workspace.ts';
import { boardFile, readNote, STAGES, writeNote, type Stage } from './board.ts';
import { unfinishedTidying } from './wait.ts';

/** The client writes its transcript in batches, and flushes it before a Stop but not a prompt. */
const FLUSH_MS = 250;

type PromptEvent = Conversation & { readonly prompt: string };

/** For UserPromptSubmit: enrols a stage for this turn's Stops, and takes the baseline. */
export async function beginTurn(
  stage: Stage,
  input: PromptEvent,
  project: Project,
): Promise<undefined> {
  if (project.dryRun) return;
  const turn = turnOf(input);
  const previousTurn = readNote(input.session_id, stage, 'enrolment')?.turn;
  writeNote(input.session_id, stage, 'enrolment', { turn, previousTurn, at: Date.now() });
  if (claim(input) || previousTurn === turn) await renewLedger(input, project);
}

/** For UserPromptSubmit, in a pack that uses `agentChanges` but is no stage. */
export async function takeBaseline(input: PromptEvent, project: Project): Promise<undefined> {
  if (!project.dryRun && claim(input)) await renewLedger(input, project);
}

function turnOf({ prompt_id, prompt }: PromptEvent): string {
  return prompt_id ?? hashOf(prompt);
}

async function renewLedger(input: PromptEvent, project: Project): Promise<void> {
  const { session_id: session, prompt } = input;
  const turn = turnOf(input);
  const workspace = workspaceOf(input, project);
  const client = clientOf(session);
  const own = readLedger(workspace);
  const stored = own ?? beforeClear(workspace, client);
  if (!own) {
    pruneLedgers(workspace);
    pruneOld(stateDir('stops'), KEEP_STATE_MS);
  }
  // An interrupted turn had no Stop, so its work is found here.
  const activity = async (newestChange: number): Promise<Activity> => {
    if (!stored) return noActivity();
    const tidying = unfinishedTidying(session);
    const source = own ? workspace : { ...workspace, transcript: stored.transcript };
    if (!hasTranscript(source)) {
      const unfinished =
        isUnfinished(session, stored) && unwitnessedTurn(source.transcript, stored);
      return { ...(unfinished || noActivity()), tidying };
    }
    await (Date.now() - newestChange < FLUSH_MS ? sleep(FLUSH_MS) : undefined);
    return { ...activitySince(source, stored, prompt), tidying };
  };
  const promptAt = Date.now();
  const before = {
    ...(stored ?? emptyLedger(workspace, promptAt)),
    turn,
    promptAt,
    stop: undefined,
  };
  // If git fails, it does so again at Stop, where the user is told.
  const ledger = await look(workspace, before, { activity, isPrompt: true }).catch(() => undefined);
  if (!ledger) return;
  // What a conversation takes over waits for work of its own.
  const workedAt = own ? ledger.workedAt : 0;
  writeLedger(workspace, { ...ledger, workedAt, client, transcript: workspace.transcript });
}

/** The last turn was interrupted, or is waiting for a subagent: no stage has seen it end. */
function isUnfinished(session: string, { stop }: Ledger): boolean {
  return STAGES.some((stage) => {
    if (stop === undefined) return readNote(session, stage, 'enrolment') !== undefined;
    const post = readNote(session, stage, 'post');
    return post?.stop === stop && post.sentBack;
  });
}

/** A program that a client's shell started inherits these variables, and is another agent. */
function clientOf(session: string): string | undefined {
  return process.env['CLAUDE_CODE_SESSION_ID'] === session ? process.env['CLAUDE_PID'] : undefined;
}

/** `/clear` starts a new conversation in the same client, whose unfinished work is still the agent's. */
function beforeClear(workspace: Workspace, client: string | undefined): Ledger | undefined {
  if (client === undefined) return undefined;
  const [latest] = otherLedgers(workspace)
    .filter((ledger) => ledger.client === client)
    .toSorted((a, b) => b.lookedAt - a.lookedAt);
  return latest && { ...latest, entries: latest.entries.filter(({ committed }) => !committed) };
}

/** The client waits for every pack, so the first to come takes the baseline for all. */
function claim({ session_id, prompt_id }: PromptEvent): boolean {
  if (prompt_id === undefined) return true;
  const dir = boardFile(session_id, 'baseline-v1');
  const name = hashOf(prompt_id);
  makePrivateDir(dir);
  try {
    writeFileSync(join(dir, name), '', { flag: 'wx', mode: 0o600 });
  } catch {
    return false;
  }
  for (const old of readdirSync(dir)) if (old !== name) unlinkSync(join(dir, old));
  return true;
}
