import { fieldOf, shorten, type Verdict, type VerdictKind } from '@hooks/core';
import { safeText, type Payload } from '@hooks/core/runtime';
import { noteFeedback } from './memory.ts';

/** What the packs said to one payload, whatever the agent. */
export interface Said {
  /** Our name for the event. */
  readonly event: string;
  /** Why a call or a prompt must not go ahead, or the agent must not stop. */
  readonly refusal: string | undefined;
  readonly question: string | undefined;
  readonly context: string | undefined;
  readonly message: string | undefined;
  /** What the model is to read in place of a tool's output. */
  readonly output: string | undefined;
}

const MAX_LENGTH = 9000;
const STOPS = ['Stop', 'SubagentStop'];
/** The events at which every agent takes context, or else passes it over. */
const TAKE_CONTEXT = /^(?:SessionStart|UserPromptSubmit|P(?:re|ost)ToolUse)/;

/** Makes an agent's `reply`. `names` gives our names for its events, where they differ. */
export function replyWith(
  fieldsOf: (said: Said, payload: Payload) => Payload,
  names: Readonly<Record<string, string>> = {},
): (verdicts: readonly Verdict[], payload: Payload) => string {
  return (verdicts, payload) => {
    // A payload that could not be read is answered as a call.
    const { hook_event_name: given = 'PreToolUse' } = payload;
    const event = names[String(given)] ?? String(given);
    const textOf = (...kinds: VerdictKind[]): string | undefined => {
      const texts = verdicts.filter(({ kind }) => kinds.includes(kind)).map(({ text }) => text);
      return shorten(safeText([...new Set(texts)].join('\n')), MAX_LENGTH) || undefined;
    };
    // After a call, a block is only feedback. Some agents would take it to replace the output.
    const isOver = event.startsWith('PostToolUse');
    const refusal = isOver ? undefined : textOf('deny', 'block', 'keepWorking');
    if (refusal && STOPS.includes(event)) noteFeedback(payload, refusal);
    const context = isOver ? textOf('block', 'tellModel') : textOf('tellModel');
    const said = {
      event,
      refusal,
      question: textOf('ask'),
      context: TAKE_CONTEXT.test(event) ? context : undefined,
      message: textOf('tellUser'),
      output: outputIn(verdicts),
    };
    const text = JSON.stringify(fieldsOf(said, payload));
    return text === '{}' ? '' : text;
  };
}

/**
 * The part of Claude Code's reply that Codex, Gemini and Qwen all act on. Codex drops a reply that
 * has one field too many for its event.
 */
export function commonFields({ event, refusal, context, message }: Said): Payload {
  const denial = event === 'PreToolUse' && refusal && decisionOf('deny', refusal);
  return {
    ...(refusal && { decision: 'block', reason: refusal }),
    ...((denial || context) && {
      hookSpecificOutput: { hookEventName: event, ...denial, additionalContext: context },
    }),
    systemMessage: message,
  };
}

export function decisionOf(decision: 'deny' | 'ask', reason: string): Payload {
  return { permissionDecision: decision, permissionDecisionReason: reason };
}

function outputIn(verdicts: readonly Verdict[]): string | undefined {
  const replaced = verdicts.map((verdict) =>
    verdict.kind === 'output' ? verdict.fields['updatedToolOutput'] : undefined,
  );
  const texts = replaced.map((output) => fieldOf(output, 'stdout') ?? output);
  return texts.findLast((text) => typeof text === 'string');
}
