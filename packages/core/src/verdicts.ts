/** What a handler may answer. The trigger decides which kinds are allowed; the runner prints them. */
export type Verdict = Said<SimpleKind> | Ask | Deny | Report | RawOutput;
export type VerdictKind = Verdict['kind'];
export type VerdictOf<Kind extends VerdictKind> = Kind extends SimpleKind
  ? Said<Kind>
  : Extract<Verdict, { kind: Kind }>;

type SimpleKind = 'block' | 'keepWorking' | 'tellModel' | 'tellUser' | 'terminal';

interface Said<Kind> {
  readonly kind: Kind;
  readonly text: string;
}

interface Objecting<Kind> extends Said<Kind> {
  /** Names the part of the call that is objected to. Of several packs' reasons for it, one is said. */
  readonly subject?: string | undefined;
}

interface Ask extends Objecting<'ask'> {
  readonly permit?: string | undefined;
  /** Names what is asked about, such as `push origin main`, if a yes lasts for the conversation. */
  readonly repeatable?: string | undefined;
}

interface Deny extends Objecting<'deny'> {
  /** Not even `allow` lets the call through. */
  readonly final?: boolean | undefined;
}

interface Report extends Said<'report'> {
  readonly outcome: 'passed' | 'failed' | 'skipped';
  /** The work must not be committed. */
  readonly holds?: boolean | undefined;
}

interface RawOutput extends Said<'output'> {
  readonly fields: Readonly<Record<string, unknown>>;
}

/** Refuses a tool call. The model reads the reason. */
export function deny(reason: string, terms?: Pick<Deny, 'final' | 'subject'>): VerdictOf<'deny'> {
  return { kind: 'deny', text: reason, ...terms };
}

/**
 * Leaves a tool call to the user. Where nobody can be asked it is denied instead, and `permit`
 * is added to the reason: a sentence naming the option that would let the call through.
 */
export function ask(
  reason: string,
  permit?: string,
  terms?: Pick<Ask, 'repeatable' | 'subject'>,
): VerdictOf<'ask'> {
  return { kind: 'ask', text: reason, permit, ...terms };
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

/** Says how a pack's work went, for later packs, the log and `status`. It is never printed. */
export function report(
  outcome: Report['outcome'],
  text: string,
  terms?: Pick<Report, 'holds'>,
): VerdictOf<'report'> {
  return { kind: 'report', text, outcome, ...terms };
}
