import type { Word } from '../types.ts';
import { byEachName, word } from '../word.ts';

export type Values = readonly Word[];

/** One argument: several words where it is a list. `flag` is the name of a `-Parameter`. */
export interface Argument {
  readonly words: Values;
  readonly flag?: string;
}

// A parameter may be cut short, so the order settles what `-r` or `-f` means.
const SWITCHES = 'recurse force whatif confirm file directory append noclobber leaf quiet';
const VALUED =
  'path literalpath filepath filter include exclude destination depth driveletter itemtype type value encoding erroraction childpath pattern pathtype first last skip expandproperty totalcount tail';
const ALIASES = byEachName({
  ea: 'erroraction',
  lp: 'literalpath',
  wi: 'whatif',
  'rf fr': 'recurse',
  ad: 'directory',
  af: 'file',
});

/** Arguments by name, bound as PowerShell binds them. The names default to those of the cmdlets. */
export class Parameters extends Map<string, Values> {
  readonly positional: Values[] = [];

  constructor(
    args: readonly Argument[],
    switches = SWITCHES.split(' '),
    valued = VALUED.split(' '),
  ) {
    super();
    const names = [...switches, ...valued];
    const queue = args.values();
    for (const { words, flag } of queue) {
      if (flag === undefined) {
        this.positional.push(words);
        continue;
      }
      const name = ALIASES.get(flag) ?? names.find((each) => each.startsWith(flag)) ?? flag;
      const attached = words[0]?.text.split(/:(.*)/s)[1];
      if (valued.includes(name))
        this.set(name, attached ? [word(attached)] : (queue.next().value?.words ?? []));
      else if (attached !== 'False') this.set(name, [word('True')]);
    }
  }

  /** The parameter by its name, or else the next argument without one. */
  take(name: string): Values | undefined {
    return this.get(name) ?? this.positional.shift();
  }

  text(name: string): string {
    return this.get(name)?.[0]?.text.toLowerCase() ?? '';
  }
}
