import type { TriggerName } from '@hooks/core';
import type { Manifest } from '@hooks/core/runtime';
import { CLIENTS } from '../model/clients.ts';
import type { Agent } from './agent.ts';

export interface Support {
  readonly works: boolean;
  /** Why not, or else what it lacks there. */
  readonly reasons: readonly string[];
}

/** What a pack can do in an agent, by the triggers that it has. */
export function supportOf(
  { name, asks, config }: Agent,
  { triggers = [], guard, stage }: Pick<Manifest, 'triggers' | 'guard' | 'stage'>,
): Support {
  if (!config) return { works: true, reasons: [] };
  if (stage === 'review' && !CLIENTS[name]) return { works: false, reasons: ['no tool-less mode'] };
  const reasonsIn = (table: Partial<Record<TriggerName, string>>): string[] =>
    triggers.flatMap((trigger) => table[trigger] ?? []);
  const lacking = reasonsIn(config.lacks);
  // A prompt only feeds what a pack does at its other events.
  const needed = triggers.filter((trigger) => trigger !== 'userPromptSubmit');
  if (lacking.length > 0 && lacking.length >= needed.length)
    return { works: false, reasons: lacking };
  const reasons = [
    ...lacking,
    ...reasonsIn(config.limits),
    ...(guard && asks({}) === 'never' ? ['never asks'] : []),
    ...(stage && stage !== 'commit' && config.neverSentBack ? [config.neverSentBack] : []),
    ...(stage === 'commit' && !CLIENTS[name] ? ['plain messages'] : []),
  ];
  return { works: true, reasons };
}
