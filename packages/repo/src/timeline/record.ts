// Takes down the events of a conversation.
import { basename } from 'node:path';
import { fieldOf, knownSecretsOf, redactSecrets, shorten, type Context } from '@hooks/core';
import {
  isUnconfirmed,
  keyOf,
  loadCall,
  openCalls,
  saveCall,
  type Call,
  type Prediction,
  type ToolEvent,
} from './calls.ts';
import { look } from './look.ts';
import { mentionsIn } from './mentions.ts';
import { JUNK_FILE } from './names.ts';
import { fromRoot, isAtOrIn, isOutside } from './paths.ts';
import { placeOf, timelineDir, type Conversation, type Place } from './place.ts';
import { commandIn, fileIn, NO_EFFECT, predict } from './predict.ts';
import { loadState, runningJobs, type State } from './state.ts';
import { loadTurn, saveTurn } from './turns.ts';
import { hasChanged } from './watch.ts';

const MAX_PLACES = 8;

/** The latest call that could not write, so that its command is not read again when it ends. */
let lastReader: string | undefined;

export function newId(): string {
  return process.getBuiltinModule('node:crypto').randomBytes(4).toString('hex');
}

/** A call that stands for work of our own, which begins now. */
export function ownCall({ root }: Place, session: string, tool: string, summary: string): Call {
  const id = newId();
  return {
    ...NO_EFFECT,
    key: id,
    id,
    session,
    tool,
    summary,
    roots: [root],
    follows: [],
    openedAt: Date.now(),
  };
}

export async function recordPrompt(input: Conversation, context: Context): Promise<void> {
  const { session_id: session, prompt_id: turn = newId() } = input;
  const place = placeOf(input.cwd, context);
  const abandons = (call: Call): boolean =>
    call.session === session && !call.subagent && !call.inBackground;
  const state = await look(place, { session, abandons, mayWatch: true });
  if (loadTurn(place, session)?.id !== turn) saveTurn(place, session, turn, state);
}

/** Makes sure that the record is current, so that whatever the call destroys can be brought back. */
export async function recordStart(input: ToolEvent, context: Context): Promise<void> {
  const prediction = await predict(input, context);
  lastReader = prediction ? undefined : idAndCommandOf(input);
  if (!prediction) return;
  const places = placesOf(input, prediction, context);
  const file = fileIn(input);
  for (const [index, place] of places.entries()) {
    await catchUp(place, input, index === 0 && file !== undefined ? [file] : []);
  }
  const store = timelineDir();
  const call = callOf(input, prediction, places, Date.now());
  saveCall(store, call);
  // Finding the secrets that it must leave out takes longer than all the rest.
  context.defer(() => {
    const current = loadCall(store, call.key);
    if (current?.id === call.id) saveCall(store, summarized(current, input, context));
  });
}

async function catchUp(place: Place, input: Conversation, follows: string[]): Promise<void> {
  const { session_id: session, prompt_id: turn } = input;
  const running = runningJobs(place);
  await running;
  // With no watch, a look that has only just ended is as good as another.
  const isStale = (await hasChanged(place)) ?? !running;
  let state = loadState(place.dir);
  const isUnseen = (file: string): boolean => !isFollowed(place, state, file);
  if (isStale || !state?.sessions.has(session) || follows.some(isUnseen)) {
    state = await look(place, { session, follows, mayWatch: true });
    // Packs may be installed, and a worktree entered, in the middle of a turn.
    const known = loadTurn(place, session)?.id;
    if (known === undefined || (turn !== undefined && known !== turn)) {
      saveTurn(place, session, turn ?? newId(), state);
    }
  }
}

/** Whether a look would find this file without being asked to. */
export function isFollowed({ root }: Place, state: State | undefined, absolute: string): boolean {
  const path = fromRoot(root, absolute);
  if (!state || isOutside(path) || JUNK_FILE.test(basename(path))) return false;
  return ![...state.skipped, ...state.crowded].some(
    (folder) => folder === '.' || isAtOrIn(path, folder),
  );
}

/**
 * Notes that a call has ended. It gives the look that follows, for the caller to start when it
 * likes, and which runs only once.
 */
export function recordEnd(input: ToolEvent, context: Context): Promise<Ending | undefined> {
  return context.once(recordEnd, async () => {
    const store = timelineDir();
    const now = Date.now();
    const begun = loadCall(store, keyOf(input)) ?? (await unannounced(input, context));
    if (!begun) return undefined;
    const startedAt = input.duration_ms === undefined ? undefined : now - input.duration_ms;
    const inBackground = goesOn(input) || undefined;
    const found = fieldOf(input.tool_response, 'originalFile');
    const original = typeof found === 'string' ? found : undefined;
    const timed = { ...begun, startedAt, inBackground };
    const places = begun.roots.map((root) => placeOf(root, context));
    // Other hooks may yet rewrite a file tool's file, so its end is when the look begins.
    const ended = (): Call => {
      const endedAt = fileIn(input) === undefined ? now : Date.now();
      return { ...timed, endedAt: inBackground ? undefined : endedAt };
    };
    saveCall(store, fileIn(input) === undefined ? ended() : timed);
    let looks: Promise<unknown> | undefined;
    const lookNow = (): Promise<unknown> => {
      if (looks) return looks;
      const call = summarized(ended(), input, context);
      const mentions = call.isOpaque
        ? mentionsIn(input, context).catch(() => undefined)
        : undefined;
      looks = Promise.all(
        places.map((place) => look(place, { ended: { call, mentions, original }, mayWatch: true })),
      );
      return looks;
    };
    return { call: timed, places, look: lookNow };
  });
}

export interface Ending {
  readonly call: Call;
  readonly places: readonly Place[];
  readonly look: () => Promise<unknown>;
}

/** Esc ends a call with no event of the call's own. It may have been running, or waiting for a yes. */
export async function recordInterrupt(
  { session_id }: Conversation,
  context: Context,
): Promise<void> {
  const store = timelineDir();
  const open = openCalls(store)
    .filter((call) => call.session === session_id && isUnconfirmed(call))
    .sort((a, b) => a.openedAt - b.openedAt);
  // Any earlier call of the same agent was refused.
  const calls = [...new Map(open.map((call) => [call.subagent, call])).values()];
  for (const call of calls) saveCall(store, { ...call, endedAt: Date.now(), isUncertain: true });
  for (const root of new Set(calls.flatMap(({ roots }) => roots)))
    await look(placeOf(root, context));
}

/** A call whose start was not heard of may have run at any time since the last look. */
async function unannounced(input: ToolEvent, context: Context): Promise<Call | undefined> {
  if (lastReader !== undefined && lastReader === idAndCommandOf(input)) return undefined;
  const prediction = await predict(input, context);
  return prediction && callOf(input, prediction, placesOf(input, prediction, context), 0);
}

/** Another hook may have changed the command on its way. */
function idAndCommandOf(input: ToolEvent): string | undefined {
  return input.tool_use_id ? `${input.tool_use_id} ${commandIn(input)}` : undefined;
}

function callOf(
  input: ToolEvent,
  prediction: Prediction,
  places: readonly Place[],
  openedAt: number,
): Call {
  const file = fileIn(input);
  return {
    ...prediction,
    key: keyOf(input),
    id: newId(),
    session: input.session_id,
    subagent: input.agent_id,
    tool: input.tool_name,
    summary: '',
    roots: places.map(({ root }) => root),
    follows: file === undefined ? [] : [file],
    openedAt,
  };
}

function summarized(call: Call, input: ToolEvent, context: Context): Call {
  if (call.summary !== '') return call;
  const file = fileIn(input);
  const subject = file === undefined ? '' : ` ${fromRoot(call.roots[0] ?? '', file)}`;
  return { ...call, summary: summaryOf(commandIn(input) ?? call.tool + subject, context) };
}

/** The first line alone: the rest may be a heredoc full of secrets. */
export function summaryOf(command: string, context: Context): string {
  const line = /.{0,4000}/.exec(command.trimStart())?.[0] ?? '';
  return shorten(redactSecrets(line, knownSecretsOf(context)), 200);
}

function placesOf(input: ToolEvent, { folders }: Prediction, context: Context): Place[] {
  const starts = new Set(folders.length > 0 ? folders.slice(0, MAX_PLACES) : [input.cwd]);
  const places = [...starts].map((folder) => placeOf(folder, context));
  return [...new Map(places.map((place) => [place.root, place])).values()];
}

function goesOn({ tool_name, tool_input, tool_response }: ToolEvent): boolean {
  return (
    tool_name === 'Monitor' ||
    fieldOf(tool_input, 'run_in_background') === true ||
    fieldOf(tool_response, 'backgroundTaskId') !== undefined
  );
}
