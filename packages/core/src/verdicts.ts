/** What a handler may answer. The trigger decides which kinds are allowed; the runner prints them. */
export type Verdict = Said<SimpleKind> | Ask | RawOutput;
export type VerdictKind = Verdict['kind'];
export type VerdictOf<Kind extends VerdictKind> = Kind extends 'ask'
  ? Ask
  : Kind extends SimpleKind
    ? Said<Kind>
    : RawOutput;

type SimpleKind = 'deny' | 'block' | 'keepWorking' | 'tellModel' | 'tellUser' | 'terminal';

interface Said<Kind> {
  readonly kind: Kind;
  readonly text: string;
}

interface Ask extends Said<'ask'> {
  readonly permit?: string | undefined;
}

interface RawOutput extends Said<'output'> {
  readonly fields: Readonly<Record<string, unknown>>;
}

/** Refuses a tool call. The model reads the reason. */
export function deny(reason: string): VerdictOf<'deny'> {
  return { kind: 'deny', text: reason };
}

/**
 * Leaves a tool call to the user. Where nobody can be asked it is denied instead, and `permit`
 * is added to the reason: a sentence naming the option that would let the call through.
 */
export function ask(reason: string, permit?: string): VerdictOf<'ask'> {
  return { kind: 'ask', text: reason, permit };
}

/** Stops a prompt, a compaction or a like action. */
export function block(reason: string): VerdictOf<'block'> {
  return { kind: 'block', text: reason };
}

/** At Stop, sends the agent back to work. */
export function keepWorking(reason: string): VerdictOf<'keepWorking'> {
  return { kind: 'keepWorking', text: reason };
}

/** Adds to the model's context. State facts, not orders. */
export function tellModel(facts: string): VerdictOf<'tellModel'> {
  return { kind: 'tellModel', text: facts };
}

/** Shows a message that the model never sees. */
export function tellUser(message: string): VerdictOf<'tellUser'> {
  return { kind: 'tellUser', text: message };
}

/** Has the client write an escape sequence to its terminal. The sequence is passed on as it is. */
export function terminal(sequence: string): VerdictOf<'terminal'> {
  return { kind: 'terminal', text: sequence };
}

/** Sets fields of `hookSpecificOutput` that no other verdict covers, such as `watchPaths`. */
export function output(fields: Readonly<Record<string, unknown>>): VerdictOf<'output'> {
  return { kind: 'output', text: '', fields };
}
