import { deny, type Verdict } from '@hooks/core';
import { BACKGROUND, unreadable, type Payload, type Reply } from '@hooks/core/runtime';
import { agentOf } from './agents/index.ts';
import { answer, projectOf, staysWarm } from './answer.ts';
import { claimPacks } from './packs/claim.ts';
import { conversationOf, forgetPlugins, type Conversation } from './packs/conversation.ts';
import { lostPacks } from './packs/listed.ts';
import type { Launch } from './places.ts';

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
  let given: Payload = {};
  let fault: unknown;
  try {
    given = read();
  } catch (error) {
    fault = error;
  }
  const agent = agentOf(call.agent, given);
  if (agent.shell) process.env['CLAUDE_CODE_SHELL'] = agent.shell;
  const events = fault ? [] : await agent.eventsOf(given);
  const payload = events[0]?.payload ?? {};
  const event = payload['hook_event_name'];
  if (events.length > 0 && typeof event !== 'string')
    fault = new Error('the payload has no hook_event_name');

  const projectDir = projectOf(payload, agent, call.project);
  const dryRun = Boolean(process.env['HOOK_PACKS_DRY_RUN']);
  const inBackground = call.event === BACKGROUND;
  const isNew = event === 'SessionStart' && payload['source'] === 'startup' && !inBackground;
  const key = call.client || String(payload['session_id']);
  const conversation = await conversationOf(call.source, {
    key,
    agent,
    projectDir,
    codeDir: launch.codeDir,
    isNew,
    dryRun,
  });
  const replyOf = (
    verdicts: readonly Verdict[],
    finish: Reply['finish'],
  ): Reply & { conversation: Conversation } => ({
    conversation,
    finish,
    text: (further) => agent.reply([...verdicts, ...further], given),
  });
  if (fault) {
    const verdicts = unreadable(conversation.packs, fault).map((verdict) =>
      verdict.kind === 'ask' && agent.asks(given) === 'never' ? deny(verdict.text) : verdict,
    );
    return replyOf(verdicts, async () => []);
  }

  const own = call.agent ? lostPacks(conversation.own, event) : [];
  if ((event === 'ConfigChange' || isNew) && agent.name === 'claude' && !dryRun && !inBackground) {
    const { keepHandlers } = await import('./packs/keep-handlers.ts');
    own.push(...(await keepHandlers(conversation, payload, projectDir, call.client)));
    if (!isNew) forgetPlugins(conversation, agent, projectDir);
  }
  const occasion = {
    agent,
    projectDir,
    launcherDir: launch.launcherDir,
    keptOptions: conversation.keptOptions,
    signal,
    dryRun,
    // Only Claude Code's settings have a handler for the background.
    ...(!call.agent && { inBackground }),
  };
  const isWarmStop = call.isWarm && event === 'Stop';
  if (isWarmStop && !(await staysWarm(conversation.packs, payload, occasion)))
    throw new Error('this Stop needs a process of its own');
  const handler = agent.repeatsHandlers ? call.agent : undefined;
  const packs = claimPacks(conversation, given, inBackground, handler);
  const { verdicts, finish } = await answer(packs, events, occasion);
  if (!isWarmStop) return replyOf([...own, ...verdicts], finish);
  // As in a cold process: the client may exit next, and news of earlier calls would prolong the turn.
  const said = [...own, ...verdicts, ...(await finish())];
  return { conversation, finish: async () => [], text: () => agent.reply(said, given) };
}
