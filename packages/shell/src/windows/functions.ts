import type { Word } from '../types.ts';
import { word } from '../word.ts';
import type { Argument } from './parameters.ts';
import { cutAt, type Token } from './tokens.ts';

/** A function that the command itself defines. */
export interface Definition {
  /** Each parameter in order, with the code of its default. */
  readonly defaults: ReadonlyMap<string, readonly Token[]>;
  readonly switches: ReadonlySet<string>;
  readonly body: readonly Token[];
}

/** Reads `function Name($a) { … }` and `function Name { param($a) … }`. */
export function definitionOf(tokens: readonly Token[]): Definition {
  const block = tokens.find((token) => token.block)?.block ?? [];
  const at = block.findIndex(({ text }) => text === 'param');
  const list = (at < 0 ? tokens[2] : block[at + 1])?.segments?.[0];
  const defaults = new Map<string, readonly Token[]>();
  const switches = new Set<string>();
  const declared = (typeof list === 'object' && list.code) || [];
  for (const parameter of cutAt(declared, ({ text }) => text === ',')) {
    const index = parameter.findIndex(({ text }) => /(?:^|\])\$\w+$/.test(text));
    const name = parameter[index]?.text.replace(/.*\$/, '');
    if (name === undefined) continue;
    defaults.set(name, parameter.slice(index + 2));
    if (parameter.some(({ text }) => text.includes('[switch]'))) switches.add(name);
  }
  return { defaults, switches, body: at < 0 ? block : block.slice(at + 2) };
}

/** Binds arguments by name, then by position. A parameter that is left out has undefined. */
export function argumentsFor(
  { defaults, switches }: Definition,
  args: readonly Argument[],
): [name: string, given: readonly Word[] | undefined][] {
  const names = [...defaults.keys()];
  const named = new Map([...switches].map((name) => [name, [word('False')] as readonly Word[]]));
  const positional: (readonly Word[])[] = [];
  const queue = args.values();
  for (const { flag, words } of queue) {
    const name = flag && names.find((each) => each.startsWith(flag));
    if (!flag) positional.push(words);
    else if (name)
      named.set(name, switches.has(name) ? [word('True')] : (queue.next().value?.words ?? []));
  }
  return names.map((name) => [name, named.get(name) ?? positional.shift()]);
}
