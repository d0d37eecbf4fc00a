import {
  definePack,
  firstTime,
  keepWorking,
  messageOf,
  tellModel,
  tellUser,
  type Context,
  type Pack,
  type VerdictOf,
} from '@hooks/core';
import { isIdleStop, isWaitingForAgents, lookAtStop } from '../stop/at-stop.ts';
import { noteWorktree } from '../stop/worktrees.ts';
import type { ToolEvent } from './calls.ts';
import { doubtsIn, limitsIn } from './notices.ts';
import { placeOf, timelineDir, type Conversation } from './place.ts';
import { WRITING_TOOLS } from './predict.ts';
import { pruneNowAndThen } from './prune.ts';
import { recordEnd, recordInterrupt, recordPrompt, recordStart } from './record.ts';
import { loadState } from './state.ts';

/** Records what each call does to the work tree. A pack that reads the record lists it in `needs`. */
export const timeline: Pack = definePack({
  name: 'timeline',
  summary: 'Records what changes in the project, and who changed it.',
  hooks: {
    userPromptSubmit(input, _, context) {
      const record = async (): Promise<void> => {
        noteWorktree(input, context);
        await recordPrompt(input, context);
        pruneNowAndThen(timelineDir());
      };
      // The next event meets the same failure, and can tell of it.
      context.defer(() => record().catch(() => {}));
    },
    preToolUse: {
      matcher: WRITING_TOOLS,
      timeout: 15,
      run: (input, _, context) => orSayOnce(input, () => recordStart(input, context)),
    },
    postToolUse: { matcher: WRITING_TOOLS, run: (input, _, context) => afterCall(input, context) },
    postToolUseFailure: {
      matcher: WRITING_TOOLS,
      run: (input, _, context) => afterCall(input, context),
    },
    interrupt: (input, _, context) => orSayOnce(input, () => recordInterrupt(input, context)),
    stop: {
      warm: isIdleStop,
      async run(input, _, context) {
        if (isWaitingForAgents(input)) return undefined;
        const place = placeOf(input.cwd, context);
        // A failure is for the stages to report, which need the same look.
        const state = await lookAtStop(input, context).catch(() => undefined);
        const doubts = doubtsIn(place, state, input.session_id, context);
        return [doubts === undefined ? undefined : keepWorking(doubts), limitsIn(place, state)];
      },
    },
  },
});

async function afterCall(
  input: ToolEvent,
  context: Context,
): Promise<VerdictOf<'tellModel' | 'tellUser'> | undefined> {
  return orSayOnce(input, async () => {
    noteWorktree(input, context);
    const ending = await recordEnd(input, context);
    const [place] = ending?.places ?? [];
    if (!ending || !place) return undefined;
    context.defer(() => ending.look().catch(() => {}));
    const doubts = doubtsIn(place, loadState(place.dir), input.session_id, context);
    return doubts === undefined ? undefined : tellModel(doubts);
  });
}

let warned: string | undefined;

/** A broken repository or a full disk must not add a message to every call. */
async function orSayOnce<Answer>(
  { session_id }: Conversation,
  work: () => Promise<Answer>,
): Promise<Answer | VerdictOf<'tellUser'> | undefined> {
  try {
    return await work();
  } catch (error) {
    const cause = messageOf(error);
    const text = `Changes are not being recorded, so they cannot be undone or committed: ${cause}`;
    // Where the state folder is at fault, only this process can remember having said it.
    const isNews = warned !== session_id && firstTime(session_id, 'timeline');
    warned = session_id;
    return isNews ? tellUser(text) : undefined;
  }
}
