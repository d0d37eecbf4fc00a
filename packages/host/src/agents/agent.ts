import type { Verdict } from '@hooks/core';
import type { Payload } from '@hooks/core/runtime';

/** A payload in the form that packs know, which is the one that @hooks/core's schemas describe. */
export interface HostEvent {
  readonly payload: Payload;
  /** It only says what a call amounts to, so that guards can judge it. */
  readonly forGuards?: boolean;
}

/** All that the host knows about one coding agent. */
export interface Agent {
  readonly name: string;
  /** The files whose handlers name the packs of a folder such as `.claude/hooks`. */
  readonly settingsFiles: (hooksDir: string) => string[];
  /** One payload may be several events, or none. The first names the session and the folder. */
  readonly eventsOf: (payload: Payload) => HostEvent[] | Promise<HostEvent[]>;
  /**
   * Whether a question reaches a person. `onRepeat`: it does, but the person chose not to be asked,
   * so the agent first hears a refusal with a safe way.
   */
  readonly asks: (payload: Payload) => 'always' | 'onRepeat' | 'never';
  /** What to print for the payload as it came. */
  readonly reply: (verdicts: readonly Verdict[], payload: Payload) => string;
}
