import { not } from '../bash/conditions.ts';
import { checkSize, deeper } from '../limits.ts';
import { parentOf } from '../path.ts';
import { unknownIn, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { setSlot } from '../variables.ts';
import { among, joinWords, word } from '../word.ts';
import { runCommand } from './commands.ts';
import { argumentsFor, definitionOf, type Definition } from './functions.ts';
import { compare, memberOf, statusOf, truth } from './objects.ts';
import type { Argument } from './parameters.ts';
import { launchAs, windowsVariable, withSlashes } from './paths.ts';
import { cutAt, tokensOf, type Segment, type Token } from './tokens.ts';

type Values = readonly Word[];

export async function runPowerShell(text: string, shell: Shell): Promise<Status> {
  await new PowerShell(shell).run(tokensOf(text));
  return undefined;
}

class PowerShell {
  private readonly shell: Shell;
  private readonly variables = new Map<string, Values>();
  private readonly functions = new Map<string, Definition>();

  constructor(shell: Shell) {
    this.shell = shell;
    const script = shell.via.at(-1)?.file;
    if (script) this.variables.set('psscriptroot', [word(parentOf(script))]);
    // A script's parameters are not followed.
    shell.open ||= script !== undefined;
    for (const [name, text] of Object.entries({ true: 'True', false: 'False', null: '' }))
      this.variables.set(name, [word(text)]);
  }

  async run(tokens: readonly Token[]): Promise<Values> {
    const { shell } = this;
    const { depth } = shell;
    shell.depth = deeper(depth);
    const continues = (index: number): boolean =>
      among('| ,', tokens[index - 1]?.text ?? '') ||
      among('{ else elseif catch finally', tokens[index + 1]?.text ?? '');
    const output: Word[] = [];
    for (const line of cutAt(
      tokens,
      ({ text }, index) => text === ';' || (text === '\n' && !continues(index)),
    )) {
      const joined = line.filter(({ text }) => text !== '\n');
      let failedCd: Word | undefined;
      const steps = cutAt(joined, ({ text }) => text === '&&' || text === '||');
      for (const step of steps) {
        if (shell.otherCwd && !among('cd set-location sl', step[0]?.text ?? '')) {
          await new PowerShell({ ...shell, cwd: shell.otherCwd, otherCwd: undefined })
            .sharing(this)
            .statement(step);
        }
        for (const value of await this.statement(step)) output.push(value);
        const stops =
          this.variables.get('erroractionpreference')?.[0]?.text.toLowerCase() === 'stop';
        if (steps.length > 1 && !stops) failedCd ??= shell.otherCwd;
        if (steps.length > 1 || stops) shell.otherCwd = undefined;
      }
      shell.otherCwd ??= failedCd;
    }
    shell.depth = depth;
    return output;
  }

  private sharing({ variables, functions }: PowerShell): this {
    return Object.assign(this, { variables, functions });
  }

  private async statement(tokens: readonly Token[]): Promise<Values> {
    const { shell } = this;
    shell.session.budget.step(shell.inScript);
    const [first, second, third] = tokens;
    if (!first) return [];
    const target = first.segments?.at(-1);
    if (typeof target === 'object' && target.variable && among('= +=', second?.text ?? '')) {
      const old = second?.text === '+=' ? this.variable(target.variable) : [];
      const values = [...old, ...(await this.run(tokens.slice(2)))];
      checkSize('a list', values.length);
      if (/^env:/i.test(target.variable))
        setSlot(shell, target.variable.slice(4), {
          values: [joinWords(values)],
          origin: 'exported',
        });
      else this.variables.set(target.variable.toLowerCase().replace(/^\w+:/, ''), values);
      return [];
    }
    if (among('if elseif', first.text) && second) {
      const status = statusOf(await this.value(second));
      if (status !== false) await this.run(third?.block ?? []);
      return status === true ? [] : this.statement(tokens.slice(3));
    }
    const header = second?.segments?.[0];
    if (first.text === 'foreach' && typeof header === 'object' && header.code) {
      const name = header.code[0]?.text.slice(1) ?? '';
      return this.each(name, await this.run(header.code.slice(2)), third?.block ?? []);
    }
    if (first.text === 'function' && second) {
      this.functions.set(second.text, definitionOf(tokens));
      return [];
    }
    if (
      among('else try do while for switch param begin process end', first.text) ||
      (among('& .', first.text) && second?.block)
    ) {
      for (const { block } of tokens) if (block) await this.run(block);
      return [];
    }
    let piped: Values | undefined;
    for (const stage of cutAt(tokens, ({ text }) => text === '|'))
      piped = await this.stage(stage, piped);
    return piped ?? [];
  }

  private async each(name: string, items: Values, block: readonly Token[]): Promise<Values> {
    const output: Word[] = [];
    for (const item of items) {
      this.variables.set(name, [{ bulk: 'loop', ...item }]);
      for (const value of await this.run(block)) output.push(value);
    }
    return output;
  }

  private async stage(all: readonly Token[], piped: Values | undefined): Promise<Values> {
    const { shell } = this;
    const tokens = all.filter(
      ({ text }, index) =>
        !/^[\d*]?>/.test(text) && !/^[\d*]?>>?$/.test(all[index - 1]?.text ?? ''),
    );
    for (const [index, { text }] of all.entries()) {
      const next = all[index + 1];
      if (next && /^[\d*]?>>?$/.test(text))
        await launchAs(
          text.endsWith('>>') ? 'tee -a' : 'tee',
          (await this.value(next)).map(withSlashes),
          shell,
        );
    }
    const [first] = tokens;
    const name = first?.text ?? '';
    const block = tokens.find((token) => token.block)?.block;
    if (piped && among('foreach-object foreach %', name))
      return block ? this.each('_', piped, block) : piped;
    if (piped && among('where-object where ?', name))
      return this.where(piped, block, tokens.slice(1));
    if (/^(?:[$('"!\d]|@[('"]|-not$)/.test(name)) return this.expression(tokens);

    const args = await this.arguments(among('& .', name) ? tokens.slice(1) : tokens);
    const definition = this.functions.get(name);
    if (definition) return this.call(name, definition, args.slice(1));
    if (!among('invoke-expression iex', name)) return runCommand(args, piped, shell);
    const text = joinWords(piped ?? args.at(-1)?.words ?? [], '\n');
    return text.value === undefined ? [text] : this.run(tokensOf(text.text));
  }

  private async call(
    name: string,
    definition: Definition,
    args: readonly Argument[],
  ): Promise<Values> {
    const { variables, functions, shell } = this;
    const outer = new Map(variables);
    for (const [parameter, given] of argumentsFor(definition, args)) {
      const values = given ?? (await this.run(definition.defaults.get(parameter) ?? []));
      // One that is left out may come from the pipe, and the function may well test for it.
      variables.set(parameter, values.length > 0 ? values : [unknownIn(shell, `$${parameter}`)]);
    }
    // It is not entered again from inside.
    functions.delete(name);
    const output = await this.run(definition.body);
    functions.set(name, definition);
    for (const [key, values] of outer) variables.set(key, values);
    return output;
  }

  private async where(
    items: Values,
    block: readonly Token[] | undefined,
    tokens: readonly Token[],
  ): Promise<Values> {
    const [member, operator, ...operand] = tokens;
    const kept: Word[] = [];
    for (const item of items) {
      this.variables.set('_', [item]);
      const left = [memberOf(item, member?.text ?? '', this.shell)];
      const status = block
        ? statusOf(await this.expression(block.filter(({ text }) => text !== '\n')))
        : operator
          ? compare(left, operator.text, await this.expression(operand))
          : statusOf(left);
      if (status !== false) kept.push({ ...item, everything: false });
    }
    return kept;
  }

  private async expression(tokens: readonly Token[]): Promise<Values> {
    const { shell } = this;
    for (const [operator, decisive] of [
      ['-or', true],
      ['-and', false],
    ] as const) {
      const sides = cutAt(tokens, ({ text }) => text === operator);
      if (sides.length < 2) continue;
      const results: Status[] = [];
      for (const side of sides) results.push(statusOf(await this.expression(side)));
      return truth(
        results.includes(decisive) ? decisive : results.includes(undefined) ? undefined : !decisive,
        shell,
      );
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

  private async arguments(tokens: readonly Token[]): Promise<Argument[]> {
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

  private async value({ segments, block, text }: Token): Promise<Values> {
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

  private variable(written: string): Values {
    const { shell } = this;
    const unset = shell.open ? unknownIn(shell, `$${written}`) : word('', { unset: written });
    if (/^(?:env:|home$)/i.test(written))
      return [windowsVariable(written.replace(/^env:/i, ''), shell) ?? unset];
    const name = written.toLowerCase().replace(/^\w+:/, '');
    if (name === 'pwd') return [shell.cwd];
    if (among('? lastexitcode pid args profile iswindows', name))
      return [unknownIn(shell, `$${written}`)];
    return this.variables.get(name === 'psitem' ? '_' : name) ?? [unset];
  }
}
