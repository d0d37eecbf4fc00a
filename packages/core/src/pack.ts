import type * as z from 'zod/mini';
import type { VerdictFor } from './event-verdicts.ts';
import type { HooksSettings } from './schemas/index.ts';
import type { EventOf, InputOf, TriggerName } from './triggers.ts';
import type { Verdict } from './verdicts.ts';

export type { InputOf, TriggerName };

type AllowedVerdict<Name extends TriggerName> = VerdictFor<EventOf<Name>>;

/** One verdict, several (one for the model and one for the user, say), or nothing to say. */
export type AnswerOf<Name extends TriggerName> =
  AllowedVerdict<Name> | readonly (AllowedVerdict<Name> | undefined)[] | undefined;

/** The order of the work at Stop. */
export const STAGES = ['format', 'lint', 'test', 'review', 'commit'] as const;
export type Stage = (typeof STAGES)[number];

/** How one pack answered an event. */
export interface Outcome {
  readonly pack: string;
  readonly stage: Stage | undefined;
  /** It threw, ran out of time or could not be loaded. The user has been told. */
  readonly failed: boolean;
  readonly verdicts: readonly Verdict[];
}

export interface Context {
  /** Where the client was started. Unlike the payload's `cwd`, it does not follow a `cd`. */
  readonly projectDir: string;
  /** The folder of the running bundle. */
  readonly packDir: string;
  /** The folder of the installed copy. Git can take it away, while `packDir` stays. Both have a `hook.cjs`. */
  readonly installDir: string;
  /** The folder of a package listed in `extras`, or undefined where it is absent. */
  readonly extra: (packageName: string) => string | undefined;
  /** The call is only being examined and will not happen: store nothing. */
  readonly dryRun: boolean;
  /** Records a step of the reasoning, for `explain`. */
  readonly note: (label: string, text: string) => void;
  /** The client's variables. */
  readonly env: Readonly<Record<string, string | undefined>>;
  /** The program that fired the event, such as `claude`. */
  readonly agent: string;
  /** Aborted when the handler's time is up, or the client has stopped waiting. */
  readonly signal: AbortSignal;
  /** The names of the packs and services that are on. */
  readonly running: ReadonlySet<string>;
  /** The services and stages that have answered this event. An `async` handler sees every pack. */
  readonly earlier: readonly Outcome[];
  /** Works out a fact once for all the packs of this event. */
  readonly once: <Value>(key: unknown, compute: () => Value) => Value;
  /** Leaves work for after the reply has gone. */
  readonly defer: (work: () => unknown) => void;
  /** Why the installed guards would stop a shell command, if they would. Nothing is run. */
  readonly judge: (command: string, cwd?: string) => Promise<string | undefined>;
}

type Awaitable<Value> = Value | Promise<Value>;

// Declared as a method, so that a pack with any options is a `Pack`.
export type Handler<Name extends TriggerName, Options> = {
  run(input: InputOf<Name>, options: Options, context: Context): Awaitable<AnswerOf<Name> | void>;
}['run'];

/** When and for how long a handler runs. */
export interface Launch {
  /** Replaces the trigger's matcher. */
  readonly matcher?: string | undefined;
  /** Seconds. */
  readonly timeout?: number;
  /** It runs after the reply has gone, so the agent does not wait for it. */
  readonly async?: boolean;
  readonly asyncRewake?: boolean;
  /** Its place in the order at Stop. Handlers with none come last. */
  readonly stage?: Stage;
  /**
   * For Stop: it never blocks the process, so the resident worker may run it. A function decides
   * for one Stop. Unless all handlers agree, they get a process of their own.
   */
  readonly warm?: boolean | ((input: InputOf<'stop'>, context: Context) => Promise<boolean>);
}

export type Hooks<Options> = {
  readonly [Name in TriggerName]?:
    Handler<Name, Options> | (Launch & { readonly run: Handler<Name, Options> });
};

export interface CommandContext extends Context {
  /** Writes a line to stdout, without control characters. */
  readonly print: (line: string) => void;
}

/** Run by `run <pack> <command>`. It returns an exit code, or throws an error for the user. */
export interface Command<Options> {
  readonly summary: string;
  /** The arguments, as help shows them. */
  readonly usage?: string;
  run(args: string[], options: Options, context: CommandContext): Awaitable<number | void>;
}

export interface Pack<Options = unknown> {
  readonly name: string;
  readonly summary: string;
  /** What happens when the pack cannot decide. `ask` makes it a guard; `warn` is the default. */
  readonly onError?: 'ask' | 'warn';
  /** A strict object of `option`s, or an `import()` of a module that exports one as `options`. */
  readonly options?: z.ZodMiniType<Options> | (() => Promise<{ options: z.ZodMiniType<Options> }>);
  /** Libraries' own handlers, such as the timeline's. Each runs once an event, before the packs. */
  readonly needs?: readonly Pack[];
  readonly hooks?: Hooks<NoInfer<Options>>;
  readonly commands?: Readonly<Record<string, Command<NoInfer<Options>>>>;
  /** Handlers that run no script of ours, such as `prompt` handlers, as settings.json holds them. */
  handlers?(options: NoInfer<Options>): HooksSettings;
  /** What the pack will do in this project, a line per fact. It has no side effect. */
  describe?(options: NoInfer<Options>, context: Context): Awaitable<string[]>;
  /** What is wrong with options that fit their schema, a line per problem, for the doctor. */
  check?(options: NoInfer<Options>, context: Context): Awaitable<string[]>;
  /** Further programs to bundle: `{ worker: 'src/worker.ts' }` gives `worker.cjs` in `packDir`. */
  readonly scripts?: Readonly<Record<string, string>>;
  /** Packages too heavy for a user's repository. They ship unbundled, less any `!name/glob`; see `Context.extra`. */
  readonly extras?: readonly string[];
}

export function definePack<Options = Record<string, never>>(pack: Pack<Options>): Pack<Options> {
  return pack;
}
