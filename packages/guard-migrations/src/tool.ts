import type { Flags, FlagSyntax, Invocation, Word } from '@hooks/shell';
import type { Found, Scope, Table, Target } from '@hooks/targets';
import type { Action } from './policy.ts';

type Eventually<Result> = Result | Promise<Result>;

/** One run of a tool. */
export interface Call extends Flags {
  readonly invocation: Invocation;
  readonly scope: Scope;
  /** The operands' text. */
  readonly words: readonly string[];
  /** The last value of one of these flags, which are separated by spaces. */
  readonly flag: (names: string) => Found | undefined;
}

/**
 * A pattern such as `db push --force-reset|--accept-data-loss` has a regular expression for each
 * leading operand, and for each flag that must be there. `$` means that no operand follows.
 * The first list that matches decides, in the order below.
 */
export interface Tool extends FlagSyntax {
  /** As messages call it. */
  readonly name: string;
  readonly read?: readonly string[];
  readonly destroy?: readonly string[];
  readonly rollback?: readonly string[];
  readonly apply?: readonly string[];
  /** Its commands for databases. One that no list names may be new, and so counts as apply. */
  readonly commands?: string;
  /** Those of them that change nothing, or that `actions` judges. */
  readonly others?: readonly string[];
  /** Each operand is a command of its own, as Rake's tasks are. */
  readonly tasks?: boolean;
  /** A general client, to which variables such as NODE_ENV mean nothing. */
  readonly client?: boolean;
  /** Puts arguments that the tool accepts in several spellings into one. */
  readonly normalise?: (args: readonly Word[]) => readonly Word[];
  /** What the lists cannot say, such as the effect of SQL. */
  readonly actions?: (call: Call) => Eventually<readonly Action[]>;
  /** Asked only when something is changed. */
  readonly targets: (call: Call) => Eventually<readonly Target[]>;
}

export const UNKNOWN_COMMAND: Action = { effect: 'apply', label: 'An unknown command' };

/** The actions that a tool's lists give to a call. */
export function listedActions(tool: Tool, call: Call): Action[] {
  const commands = tool.tasks ? call.words.map((word) => [word]) : [call.words];
  return commands.flatMap((words): Action[] => {
    for (const effect of ['read', 'destroy', 'rollback', 'apply'] as const) {
      for (const pattern of tool[effect] ?? []) {
        const label = match(pattern, words, call);
        if (label !== undefined) return [{ effect, label, isRepeatable: effect === 'apply' }];
      }
    }
    const fits = (pattern: string): boolean => match(pattern, words, call) !== undefined;
    if (tool.others?.some(fits)) return [{ effect: 'read', label: '' }];
    return tool.commands !== undefined && fits(tool.commands) ? [UNKNOWN_COMMAND] : [];
  });
}

/** The `key=value` pairs that a repeated flag gives, as in `-x env=prod`. */
export function pairsOf({ values }: Call, flag: string): Table {
  return new Map(
    values(flag).map(({ text }) => [
      text.split('=')[0] ?? '',
      { text: text.slice(text.indexOf('=') + 1), from: flag },
    ]),
  );
}

/** Moves to the folder of a framework's script, as in `python api/manage.py`. */
export function enterFolderOf({ scope, invocation: { name, args } }: Call, script: string): void {
  const path = [name, ...args].find(({ text }) => text.endsWith(script))?.text;
  if (path && scope.find(path)) scope.enter(`${path}/..`);
}

/** The words that matched. */
function match(pattern: string, words: readonly string[], { flags }: Flags): string | undefined {
  const matched: string[] = [];
  let position = 0;
  for (const part of pattern.split(' ').filter(Boolean)) {
    if (part === '$') return position < words.length ? undefined : matched.join(' ');
    const whole = new RegExp(`^(?:${part})$`);
    const candidates = part.startsWith('-')
      ? flags.filter(({ value }) => value?.text !== 'false').map(({ name }) => name)
      : words.slice(position, ++position);
    const found = candidates.find((candidate) => whole.test(candidate));
    if (found === undefined) return undefined;
    matched.push(found);
  }
  return matched.join(' ');
}
