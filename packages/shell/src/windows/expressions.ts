import { shortCircuit } from '../bash/conditions.ts';
import { checkSize } from '../limits.ts';
import { not, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, inTurn, joinWords, word } from '../word.ts';
import { compare, memberOf, statusOf, truth } from './objects.ts';
import type { Argument, Values } from './parameters.ts';
import { launchAs, windowsVariable } from './paths.ts';
import { cutAt, type Segment, type Token, type Tokens } from './tokens.ts';

/** Its own variables are kept among the shell's, under a name that no exported one has. */
const keyOf = (written: string): string =>
  `$${written
    .toLowerCase()
    .replace(/^\w+:/, '')
    .replace(/^psitem$/, '_')}`;

/** Works out PowerShell's variables, strings, lists and comparisons. */
export abstract class Expressions {
  protected readonly shell: Shell;

  constructor(shell: Shell) {
    this.shell = shell;
  }

  /** Runs statements, as inside `$(…)`, and gives what they put out. */
  abstract run(tokens: Tokens): Promise<Values>;

  assign(name: string, values: Values): void {
    checkSize('a list', values.length);
    if (!/^env:/i.test(name)) this.shell.set(keyOf(name), { values });
    else this.shell.set(name.slice(4), { values: [joinWords(values)], origin: 'exported' });
  }

  protected variable(name: string): Values {
    const { shell } = this;
    const unknown = shell.unknown(`$${name}`);
    const unset = shell.hasUnseenVariables ? unknown : word('', { unset: name });
    if (/^(?:env:|home$)/i.test(name))
      return [windowsVariable(name.replace(/^env:/i, ''), shell) ?? unset];
    if (keyOf(name) === '$pwd') return [shell.cwd];
    if (among('$? $lastexitcode $pid $args $profile $iswindows', keyOf(name))) return [unknown];
    return shell.variables.get(keyOf(name))?.values ?? [unset];
  }

  protected async expression(tokens: Tokens): Promise<Values> {
    const { shell } = this;
    const test = async (side: Tokens): Promise<Status> => statusOf(await this.expression(side));
    for (const operator of ['-or', '-and']) {
      const sides = cutAt(tokens, operator);
      if (sides.length > 1)
        return truth(await shortCircuit(sides, operator === '-or', test), shell);
    }
    if (among('-not !', tokens[0]?.text))
      return truth(not(statusOf(await this.run(tokens.slice(1)))), shell);
    const args = await this.arguments(tokens);
    const [left, operator, right, more] = args;
    if (!left || !operator) return left?.words ?? [];
    const isSum = args.every(({ words }, at) => (words[0]?.text === '+') === (at % 2 === 1));
    const terms = args.flatMap(({ words }, at) => (at % 2 === 0 ? words : []));
    if (isSum) return [joinWords(terms, '')];
    const status = right && compare(left.words, `-${operator.flag}`, right.words);
    return truth(more ? undefined : status, shell);
  }

  protected async arguments(tokens: Tokens): Promise<Argument[]> {
    const args: { words: Word[]; flag?: string }[] = [];
    for (const [index, token] of tokens.entries()) {
      if (token.text === ',') continue;
      const words = await this.value(token);
      const list = tokens[index - 1]?.text === ',' ? args.at(-1) : undefined;
      if (list) list.words.push(...words);
      else args.push({ words: [...words], flag: /^-([a-z]+)(?::|$)/.exec(token.text)?.[1] });
    }
    return args;
  }

  protected async value({ segments, block, text }: Token): Promise<Values> {
    if (!segments) return [block ? this.shell.unknown() : word(text)];
    const pieces = await inTurn(segments, async (segment) => [await this.segment(segment)]);
    if (pieces.length === 1) return pieces.flat();
    const texts = pieces.map((piece) => joinWords(piece));
    const joined = joinWords(texts, '');
    checkSize('a value', joined.text.length);
    return [joined];
  }

  private async segment(segment: Segment): Promise<Values> {
    if (typeof segment === 'string') return [word(segment)];
    const { code, variable = '', members } = segment;
    const values = code ? await this.run(code) : this.variable(variable);
    if (members[0] === 'delete') await launchAs('rm -r', values, this.shell);
    return values.map((it) =>
      members.reduce((owner, name) => memberOf(owner, name, this.shell), it),
    );
  }
}
