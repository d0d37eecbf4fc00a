import { checkSize, deeper } from '../limits.ts';
import { unknownIn, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { setSlot } from '../variables.ts';
import { among, joinWords } from '../word.ts';
import { runCommand } from './commands.ts';
import { Expressions, type Values } from './expressions.ts';
import { argumentsFor, definitionOf, type Definition } from './functions.ts';
import { compare, memberOf, statusOf } from './objects.ts';
import type { Argument } from './parameters.ts';
import { launchAs, withSlashes } from './paths.ts';
import { cutAt, tokensOf, type Token } from './tokens.ts';

export async function runPowerShell(text: string, shell: Shell): Promise<Status> {
  await new PowerShell(shell).run(tokensOf(text));
  return undefined;
}

/** Runs statements, pipelines and functions. */
class PowerShell extends Expressions {
  private readonly functions = new Map<string, Definition>();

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
        // After a `cd` that may have failed, a step is read in both folders.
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
}
