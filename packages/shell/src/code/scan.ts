import type { Inner } from '../shell.ts';
import type { Word } from '../types.ts';
import { among } from '../word.ts';
import { decide, findOutside } from './conditions.ts';
import { Expressions, imported } from './expressions.ts';
import { tokensOf, type Token } from './tokens.ts';
import { VAGUE, type Context, type Program, type Value } from './values.ts';

/** How far ahead a comprehension's `for`, or the end of a condition, is looked for. */
const REACH = 80;

/**
 * The commands that Python or JavaScript amounts to. It follows values through variables, loops
 * and parameters. A condition narrows a loop's variable, but otherwise every call counts.
 */
export function commandsIn(code: string, program: Program): Inner[] {
  const tokens = tokensOf(code, program.python);
  const calls: Context['calls'] = new Map();
  const read = (): Inner[] => {
    const { cwd } = program.invocation;
    const context: Context = {
      ...program,
      calls,
      cwd,
      commands: [],
      read: new Set(),
      variables: new Map(),
      depth: 0,
      steps: 0,
    };
    new Statements(tokens, context).readAll();
    return context.commands;
  };
  const commands = read();
  // A function comes before its calls, so a second reading knows its arguments.
  return [...calls.values()].some((each) => each.length > 0) ? read() : commands;
}

class Statements extends Expressions {
  private indent = 0;
  /** What to do when Python's indented blocks end. */
  private readonly blocks: { indent: number; leave: () => void }[] = [];

  readAll(): Value {
    return this.items('').at(-1) ?? VAGUE;
  }

  protected evaluate(tokens: readonly Token[]): Value {
    return new Statements(tokens, this.context).readAll();
  }

  protected enterLine(indent: number): void {
    this.indent = indent;
    while ((this.blocks.at(-1)?.indent ?? -1) >= indent) this.blocks.pop()?.leave();
  }

  /** In `[os.remove(f) for f in files if …]`, the variable is used before it is bound. */
  protected enterBrackets(): void {
    if (!this.context.python) return;
    const start = this.at;
    this.at += this.ahead('for').length;
    while (among('for if', this.peek())) this.statement();
    this.at = start;
  }

  protected iterate(list: Value, method: string): Value {
    const name = this.peek(this.peek() === '(' ? 1 : 0);
    this.bindEach(name, list);
    const body = this.ahead();
    if (method === 'filter') this.narrow(body.slice(findOutside(body, 0, ['=>']) + 1), true);
    const kept = this.context.variables.get(name) ?? VAGUE;
    this.items(')');
    return method === 'filter' ? { ...kept, list: true } : VAGUE;
  }

  protected statement(): Value {
    const { variables } = this.context;
    const name = this.peek();
    if (this.take('import')) {
      if (this.peek() === '(') return this.suffixes({ ...VAGUE, member: 'require' });
      if (this.peek(1) === 'from')
        variables.set(this.peek(), imported(this.tokens[this.at + 2]?.text ?? ''));
      if (this.peek(1) === 'as') variables.set(this.peek(2), imported(this.peek()));
      this.at += this.peek(1) === 'as' ? 3 : 0;
    } else if (this.take('def function')) {
      if (this.peek(1) === '(') this.define(this.tokens[this.at++]?.text ?? '');
    } else if (this.take('if elif')) this.branch();
    else if (this.context.python ? this.take('for') : this.peek(1) === 'of') this.loop();
    else if (this.peek(1) === '=' && this.tokens[this.at]?.kind === 'name') {
      this.at += 2;
      this.take('async');
      if (this.peek(this.ahead('=>', ';', '\n', ',').length) === '=>') this.define(name);
      else {
        const value = this.expression();
        variables.set(name, among('if ? || or', this.peek()) ? VAGUE : value);
      }
    } else {
      const value = this.expression();
      if (this.take('as')) variables.set(this.peek(), value);
      return value;
    }
    return VAGUE;
  }

  /** The tokens from here to one of some marks, or to where the brackets close. */
  private ahead(...marks: string[]): Token[] {
    const near = this.tokens.slice(this.at, this.at + REACH);
    return near.slice(0, findOutside(near, 0, marks));
  }

  private define(name: string): void {
    const { variables, calls } = this.context;
    const seen = calls.get(name) ?? [];
    calls.set(name, []);
    variables.set(name, { ...VAGUE, calls: calls.get(name) });
    const bracketed = this.take('(');
    const parameters = this.ahead('=>').filter(
      (_, index, all) => index === 0 || all[index - 1]?.text === ',',
    );
    for (const [index, { text }] of parameters.entries()) {
      const given = seen.map((args) => args[index] ?? VAGUE);
      variables.set(
        text,
        given.length > 1 ? { words: given.flatMap(({ words }) => words) } : (given[0] ?? VAGUE),
      );
    }
    this.at += this.ahead('=>').length + (bracketed ? 1 : 0);
  }

  private loop(): void {
    const head = this.ahead('in', 'of');
    this.at += head.length + 1;
    const source = this.expression();
    const names = head.filter(({ kind }) => kind === 'name');
    for (const [index, { text }] of names.entries()) {
      const part = names.length === 1 ? source : (source.parts?.[index] ?? VAGUE);
      if (names.length === 1) this.bindEach(text, part);
      else this.context.variables.set(text, part);
    }
  }

  private bindEach(name: string, { words, list }: Value): void {
    this.context.variables.set(name, {
      words: (list ? words : VAGUE.words).map((each): Word => ({ bulk: 'loop', ...each })),
    });
  }

  private branch(): void {
    const { python, variables } = this.context;
    if (!python && !this.take('(')) return;
    const condition = this.ahead(':', '\n', 'else', 'for', 'if');
    this.evaluate(condition);
    this.at += condition.length + (python ? 0 : 1);
    const body = this.tokens.slice(this.at, this.at + 4).find(({ kind }) => kind === 'name');
    // After `if …: continue`, the rest of the loop has the others.
    const skips = among(python ? 'continue' : 'continue return', body?.text ?? '');
    const before = this.narrow(condition, !skips);
    const leave = (): void => {
      for (const [name, value] of skips ? [] : before) variables.set(name, value);
      if (among('else elif', this.peek()) && !skips) this.narrow(condition, false);
    };
    if (python) this.blocks.push({ indent: this.indent, leave });
    else {
      this.expression();
      this.take(';');
      leave();
    }
  }

  /** Keeps of each loop variable the values for which a condition may be `wanted`. Gives the old ones. */
  private narrow(condition: readonly Token[], wanted: boolean): Map<string, Value> {
    const { variables, commands } = this.context;
    const before = new Map<string, Value>();
    const made = commands.length;
    for (const { kind, text: name } of condition) {
      const value = kind === 'name' ? variables.get(name) : undefined;
      if (!value?.words[0]?.bulk || value.list || before.has(name)) continue;
      before.set(name, value);
      const kept = value.words.filter((each) => {
        variables.set(name, { words: [each] });
        return decide(condition, (tokens) => this.evaluate(tokens)) !== !wanted;
      });
      variables.set(name, { words: kept.map((each) => ({ ...each, everything: false })) });
    }
    commands.length = made;
    return before;
  }
}
