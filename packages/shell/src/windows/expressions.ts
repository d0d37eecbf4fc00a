import { checkSize } from '../limits.ts';
import { parentOf } from '../path.ts';
import { combined, not, unknownIn, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, joinWords, word } from '../word.ts';
import { compare, memberOf, statusOf, truth } from './objects.ts';
import type { Argument } from './parameters.ts';
import { launchAs, windowsVariable } from './paths.ts';
import { cutAt, type Segment, type Token } from './tokens.ts';

export type Values = readonly Word[];

/** Works out PowerShell's variables, strings, lists and comparisons. */
export abstract class Expressions {
  protected readonly shell: Shell;
  protected readonly variables = new Map<string, Values>();

  constructor(shell: Shell) {
    this.shell = shell;
    const script = shell.via.at(-1)?.file;
    if (script) this.variables.set('psscriptroot', [word(parentOf(script))]);
    // A script's parameters are not followed.
    shell.hasUnseenVariables ||= script !== undefined;
    for (const [name, text] of Object.entries({ true: 'True', false: 'False', null: '' }))
      this.variables.set(name, [word(text)]);
  }

  /** Runs statements, as inside `$(…)`, and gives what they put out. */
  abstract run(tokens: readonly Token[]): Promise<Values>;

  protected async expression(tokens: readonly Token[]): Promise<Values> {
    const { shell } = this;
    for (const operator of ['or', 'and'] as const) {
      const sides = cutAt(tokens, ({ text }) => text === `-${operator}`);
      if (sides.length < 2) continue;
      const results: Status[] = [];
      for (const side of sides) results.push(statusOf(await this.expression(side)));
      return truth(combined(operator, results), shell);
    }
    if (among('-not !', tokens[0]?.text ?? ''))
      return truth(not(statusOf(await this.run(tokens.slice(1)))), shell);
    const args = await this.arguments(tokens);
    const [left, operator, right] = args;
    if (!operator) return left?.words ?? [];
    if (args.every(({ words }, index) => (words[0]?.text === '+') === (index % 2 === 1))) {
      return [
        joinWords(
          args.flatMap(({ words }, index) => (index % 2 === 0 ? words : [])),
          '',
        ),
      ];
    }
    return truth(
      left && right && args.length === 3
        ? compare(left.words, `-${operator.flag}`, right.words)
        : undefined,
      shell,
    );
  }

  protected async arguments(tokens: readonly Token[]): Promise<Argument[]> {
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
    if (!segments) return [block ? unknownIn(this.shell) : word(text)];
    const pieces: Values[] = [];
    for (const segment of segments) pieces.push(await this.segment(segment));
    if (pieces.length === 1) return pieces.flat();
    const joined = joinWords(
      pieces.map((piece) => joinWords(piece)),
      '',
    );
    checkSize('a value', joined.text.length);
    return [joined];
  }

  private async segment(segment: Segment): Promise<Values> {
    if (typeof segment === 'string') return [word(segment)];
    const values = segment.code
      ? await this.run(segment.code)
      : this.variable(segment.variable ?? '');
    if (segment.members[0] === 'delete') await launchAs('rm -r', values, this.shell);
    return values.map((value) =>
      segment.members.reduce((object, name) => memberOf(object, name, this.shell), value),
    );
  }

  protected variable(written: string): Values {
    const { shell } = this;
    const unset = shell.hasUnseenVariables
      ? unknownIn(shell, `$${written}`)
      : word('', { unset: written });
    if (/^(?:env:|home$)/i.test(written))
      return [windowsVariable(written.replace(/^env:/i, ''), shell) ?? unset];
    const name = written.toLowerCase().replace(/^\w+:/, '');
    if (name === 'pwd') return [shell.cwd];
    if (among('? lastexitcode pid args profile iswindows', name))
      return [unknownIn(shell, `$${written}`)];
    return this.variables.get(name === 'psitem' ? '_' : name) ?? [unset];
  }
}
