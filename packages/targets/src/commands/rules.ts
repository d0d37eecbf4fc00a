import { parseFlags, textsOf, type FlagSyntax, type Invocation, type Word } from '@hooks/shell';
import type { Scope } from '../scope.ts';
import { Call, isOn } from './call.ts';

export type Eventually<Value> = Value | Promise<Value>;

/**
 * A regular expression for a command's first operands, then one for each flag that must be on, as
 * in `db push --force|--mode=reset`, or with `!` off. A test of the call may follow.
 */
export type Rule = string | readonly [pattern: string, test: (call: Call) => Eventually<unknown>];

/** A tool's commands by their effect. They are tried in this order: `read`, the effects, `others`. */
export type Commands<Effect extends string> = FlagSyntax &
  Partial<Record<'read' | Effect, readonly Rule[]>> & {
    /** For a tool most of whose long flags take a value: those that do not. */
    readonly switches?: RegExp;
    /** Puts arguments that the tool takes in several spellings, or from elsewhere too, into one form. */
    readonly normalise?: (args: readonly Word[], invocation: Invocation) => readonly Word[];
    /**
     * The commands that change nothing, or are judged by what they run. With this list, any that no
     * list names may be new, and is `unknown`.
     */
    readonly others?: readonly Rule[];
    /** A pattern for the commands that can be `unknown`, where only some concern the guard. */
    readonly commands?: string;
  };

export interface Match<Effect extends string> {
  readonly effect: Effect | 'read' | 'others' | 'unknown';
  /** With the verb that matched. */
  readonly call: Call;
  /** The verb and the flags that matched. Never another argument, which may hold a secret. */
  readonly label: string;
}

const MAX_GUESSES = 8;

/**
 * The ways to read a tool's arguments: as its entry says, and then as if flags that the entry
 * lacks took a value, which must not hide the verb after it. None for a call for help.
 */
export function callsOf(
  tool: Commands<never>,
  scope: Scope,
  given = scope.invocation.args,
): Call[] {
  const args = tool.normalise?.(given, scope.invocation) ?? given;
  const isValued = (flag: string): boolean =>
    /^--(?!no-|help)[\w-]+$/.test(flag) && tool.switches?.test(flag.slice(2)) === false;
  const long = new Set(textsOf(args).filter(isValued));
  const read = (more: string): Call =>
    new Call(scope, parseFlags(args, { ...tool, valued: [tool.valued, ...long, more].join(' ') }));
  const plain = read('');
  // Earlier in a command, -h is as likely to name a host.
  if (
    plain.has('--help -help -?') ||
    (args.at(-1)?.text === '-h' && plain.has('-h') && !plain.flag('-h'))
  )
    return [];
  const bare = plain.flags.flatMap(({ name, value }) => (value ? [] : name)).slice(0, MAX_GUESSES);
  return [plain, ...[...new Set([...bare, bare.join(' ')])].filter(Boolean).map(read)];
}

/** What a command does, by the first way to read it that a list knows. */
export async function classify<Effect extends string>(
  tool: Commands<NoInfer<Effect>>,
  effects: readonly Effect[],
  calls: readonly Call[],
): Promise<Match<Effect> | undefined> {
  for (const call of calls) {
    for (const effect of ['read', ...effects, 'others'] as const) {
      for (const rule of tool[effect] ?? []) {
        const [pattern, test] = typeof rule === 'string' ? [rule] : rule;
        const match = matchOf(pattern, call);
        if (match && (!test || (await test(match.call)))) return { ...match, effect };
      }
    }
  }
  const call = tool.others && calls.find((each) => matchOf(tool.commands ?? '.+', each));
  return call && { effect: 'unknown', call, label: '' };
}

export function matchOf(pattern: string, call: Call): { call: Call; label: string } | undefined {
  const [operands = '', ...conditions] = ` ${pattern}`.split(/ (?=!?-)/);
  const line = call.words.slice(0, 12).map((text) => text.slice(0, 200).replace(/\s/g, '_'));
  const start = operands.trim();
  const verb = start && new RegExp(`^(?:${start})(?= |$)`).exec(line.join(' '))?.[0];
  if (verb === undefined) return undefined;
  const label = [verb];
  for (const condition of conditions) {
    const whole = new RegExp(`^(?:${condition.replace(/^!/, '')})$`);
    const found = call.flags
      .flatMap((flag) => [isOn(flag) ? flag.name : '', `${flag.name}=${flag.value?.text}`])
      .find((flag) => whole.test(flag));
    if (condition.startsWith('!') !== (found === undefined)) return undefined;
    label.push(found ?? '');
  }
  return { call: new Call(call.scope, call, verb), label: label.join(' ').trim() };
}
