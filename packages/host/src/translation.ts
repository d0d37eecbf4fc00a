import { deny, type Verdict } from '@hooks/core';
import { eventOf, unreadable, type Payload, type Reply } from '@hooks/core/runtime';
import type { Agent, HostEvent } from './agents/agent.ts';
import { agentOf } from './agents/index.ts';
import { answer, projectOf, type Occasion } from './answer.ts';
import type { Installed } from './packs/installed.ts';
import type { Launch } from './places.ts';

/** A payload as it came, and the events that it amounts to, or why it cannot be read. */
interface Translation {
  readonly given: Payload;
  readonly events: readonly HostEvent[];
  readonly fault?: unknown;
  readonly occasion: Occasion;
}

export async function translationOf(
  call: { readonly agent: string; readonly project?: string },
  read: () => Payload,
  { launcherDir }: Launch,
  signal: AbortSignal,
): Promise<Translation> {
  let [given, agent]: [Payload, Agent] = [{}, agentOf(call.agent)];
  const dryRun = Boolean(process.env['HOOK_PACKS_DRY_RUN']);
  const translation = (events: readonly HostEvent[], fault?: unknown): Translation => {
    const projectDir = projectOf(events[0]?.payload ?? {}, agent, call.project);
    return { given, events, fault, occasion: { agent, projectDir, launcherDir, signal, dryRun } };
  };
  try {
    given = read();
    agent = agentOf(call.agent, given);
    const events = await agent.eventsOf(given);
    for (const { payload } of events) eventOf(payload);
    return translation(events);
  } catch (error) {
    return translation([], error);
  }
}

/** Has the packs answer, in the agent's form. `own` is what the host itself has to say. */
export async function replyTo(
  { given, events, fault, occasion }: Translation,
  packs: readonly Installed[],
  own: readonly Verdict[] = [],
): Promise<Reply> {
  const { agent } = occasion;
  const failures = (fault ? unreadable(packs, fault) : []).map((verdict) =>
    verdict.kind === 'ask' && agent.asks(given) === 'never' ? deny(verdict.text) : verdict,
  );
  const { verdicts, finish } = await answer(packs, events, occasion);
  return {
    finish,
    text: (further) => agent.reply([...own, ...failures, ...verdicts, ...further], given),
  };
}
