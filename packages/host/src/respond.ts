import { BACKGROUND, type Payload, type Reply } from '@hooks/core/runtime';
import { staysWarm } from './answer.ts';
import { claimPacks } from './packs/claim.ts';
import { conversationOf, forgetPlugins, type Conversation } from './packs/conversation.ts';
import { installedHere } from './packs/installed-here.ts';
import type { Installed } from './packs/installed.ts';
import { lostPacks } from './packs/listed.ts';
import type { Launch } from './places.ts';
import { replyTo, translationOf } from './translation.ts';

/** What a handler says about itself. */
export interface Call {
  readonly event?: string;
  /** The folder of packs that it stands for. */
  readonly source: string;
  readonly agent: string;
  /** The client's pid, where it is known. */
  readonly client: string;
  /** One client, and so one worker, may serve several projects. */
  readonly project?: string;
  /** The worker has the call, and hands it back if this throws. */
  readonly isWarm?: boolean;
}

/** The host's whole job, in the worker and in a cold process alike. */
export async function respond(
  call: Call,
  read: () => Payload,
  launch: Launch,
  signal: AbortSignal,
): Promise<Reply & { conversation: Conversation }> {
  const translation = await translationOf(call, read, launch, signal);
  const { agent, projectDir, dryRun } = translation.occasion;
  const payload = translation.events[0]?.payload ?? {};
  const event = payload['hook_event_name'];
  const inBackground = call.event === BACKGROUND;
  const isNew = event === 'SessionStart' && payload['source'] === 'startup' && !inBackground;
  const key = call.client || String(payload['session_id']);
  const terms = { key, agent, projectDir, codeDir: launch.codeDir, isNew, dryRun };
  const conversation = await conversationOf(call.source, terms);
  if (translation.fault)
    return { conversation, ...(await replyTo(translation, conversation.packs)) };

  const own = call.agent ? lostPacks(conversation.own, event) : [];
  if ((event === 'ConfigChange' || isNew) && agent.name === 'claude' && !dryRun && !inBackground) {
    const { keepHandlers } = await import('./packs/keep-handlers.ts');
    own.push(...(await keepHandlers(conversation, payload, projectDir, call.client)));
    if (!isNew) forgetPlugins(conversation, agent, projectDir);
  }
  const occasion = {
    ...translation.occasion,
    keptOptions: conversation.keptOptions,
    // Only Claude Code's settings have a handler for the background.
    ...(!call.agent && { inBackground }),
  };
  const isWarmStop = call.isWarm && event === 'Stop';
  if (isWarmStop && !(await staysWarm(conversation.packs, payload, occasion)))
    throw new Error('this Stop needs a process of its own');
  const handler = agent.repeatsHandlers ? call.agent : undefined;
  const packs = claimPacks(conversation, translation.given, inBackground, handler);
  const { text, finish } = await replyTo({ ...translation, occasion }, packs, own);
  if (!isWarmStop) return { conversation, text, finish };
  // As in a cold process: the client may exit next, and news of earlier calls would prolong the turn.
  const late = await finish();
  return { conversation, text: () => text(late), finish: async () => [] };
}

/** One pack as a hook of its own, with no part in any conversation. */
export async function respondAlone(
  pack: Installed,
  read: () => Payload,
  launch: Launch,
  signal: AbortSignal,
): Promise<Reply> {
  const translation = await translationOf({ agent: '' }, read, launch, signal);
  const others = (): Promise<readonly Installed[]> =>
    installedHere(translation.occasion.projectDir, launch);
  return replyTo({ ...translation, occasion: { ...translation.occasion, others } }, [pack]);
}
