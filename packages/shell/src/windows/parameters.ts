import type { Word } from '../types.ts';

/** One argument: several words where it is a list. `flag` is the name of a `-Parameter`. */
export interface Argument {
  readonly words: readonly Word[];
  readonly flag?: string;
}

// A parameter may be cut short, so the order settles what `-r` or `-f` means.
const SWITCHES = 'recurse force whatif confirm file directory append noclobber leaf quiet'.split(
  ' ',
);
const VALUED =
  'path literalpath filepath filter include exclude destination depth driveletter itemtype type value encoding erroraction childpath pattern pathtype first last skip expandproperty totalcount tail'.split(
    ' ',
  );
const ALIASES = new Map([
  ['ea', 'erroraction'],
  ['lp', 'literalpath'],
  ['wi', 'whatif'],
  ['rf', 'recurse'],
  ['fr', 'recurse'],
  ['ad', 'directory'],
  ['af', 'file'],
]);

/** A cmdlet's arguments, bound as PowerShell binds them. */
export class Parameters {
  private readonly values = new Map<string, readonly Word[]>();
  private readonly positional: (readonly Word[])[] = [];

  constructor(args: readonly Argument[]) {
    const queue = args.values();
    for (const { words, flag } of queue) {
      if (flag === undefined) {
        this.positional.push(words);
        continue;
      }
      const name =
        ALIASES.get(flag) ?? [...SWITCHES, ...VALUED].find((each) => each.startsWith(flag)) ?? flag;
      const attached = words[0]?.text.split(/:(.*)/s)[1];
      if (!VALUED.includes(name)) {
        if (attached !== 'False') this.values.set(name, []);
      } else
        this.values.set(
          name,
          attached ? [{ text: attached, value: attached }] : (queue.next().value?.words ?? []),
        );
    }
  }

  has(name: string): boolean {
    return this.values.has(name);
  }

  named(name: string): readonly Word[] | undefined {
    return this.values.get(name);
  }

  set(name: string, words: readonly Word[]): void {
    this.values.set(name, words);
  }

  /** The parameter by its name, or else the next argument without one. */
  take(name: string): readonly Word[] | undefined {
    return this.values.get(name) ?? this.positional.shift();
  }

  peek(): readonly Word[] | undefined {
    return this.positional[0];
  }

  rest(): Word[] {
    return this.positional.flat();
  }
}
