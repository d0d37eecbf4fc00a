import { deeper } from '../limits.ts';
import type { Inner } from '../shell.ts';
import type { Word } from '../types.ts';
import { among } from '../word.ts';
import { environmentValue, FUNCTIONS, METHODS, parent } from './library.ts';
import { tokensOf, type Token } from './tokens.ts';
import { concatenate, textValue, VAGUE, type Context, type Program, type Value } from './values.ts';

const MODULES =
  'os sys shutil subprocess pathlib glob tempfile Path fs path process child_process Deno';

/**
 * The commands that Python or JavaScript amounts to. It follows values through variables and
 * loops, but not branches: every call counts.
 */
export function commandsIn(code: string, python: boolean, program: Program): Inner[] {
  const context: Context = {
    ...program,
    commands: [],
    read: new Set(),
    cwd: program.invocation.cwd,
  };
  new Scanner(tokensOf(code, python), python, context, new Map(), 0).readAll();
  return context.commands;
}

class Scanner {
  private at = 0;
  private readonly tokens: readonly Token[];
  private readonly python: boolean;
  private readonly context: Context;
  private readonly variables: Map<string, Value>;
  private depth: number;

  constructor(
    tokens: readonly Token[],
    python: boolean,
    context: Context,
    variables: Map<string, Value>,
    depth: number,
  ) {
    this.tokens = tokens;
    this.python = python;
    this.context = context;
    this.variables = variables;
    this.depth = depth;
  }

  readAll(): Value {
    return this.items('').at(-1) ?? VAGUE;
  }

  private peek(ahead = 0): string {
    const token = this.tokens[this.at + ahead];
    return token?.kind === 'string' ? '"' : (token?.text ?? '');
  }

  private take(texts: string): boolean {
    return among(texts, this.peek()) && ++this.at > 0;
  }

  /** Reads up to a closing bracket. Named items become the fields of a last one. */
  private items(close: string): Value[] {
    const items: Value[] = [];
    const fields = new Map<string, Value>();
    let filled = false;
    this.depth = deeper(this.depth);
    if (this.python && close) this.bindAhead();
    while (this.at < this.tokens.length && !this.take(close)) {
      if (this.at % 256 === 0) this.context.session.budget.checkTime();
      if (this.take(',')) filled = false;
      else if (this.take('\n ; ) ] }')) continue;
      else if (close && this.peek(1) === (this.python ? '=' : ':')) {
        const name = this.tokens[this.at]?.text ?? '';
        this.at += 2;
        fields.set(name, this.expression());
      } else {
        const value = this.statement();
        // Several expressions in one item are joined by something that we do not follow.
        if (filled) items[items.length - 1] = VAGUE;
        else items.push(value);
        filled = true;
      }
    }
    this.depth--;
    return fields.size > 0 ? [...items, { words: [], fields }] : items;
  }

  /** In `[os.remove(f) for f in files]`, the variable is used before it is bound. */
  private bindAhead(): void {
    const start = this.at;
    for (
      let level = 0;
      level >= 0 && this.at < Math.min(start + 60, this.tokens.length);
      this.at++
    ) {
      if (level === 0 && this.peek() === 'for') {
        this.statement();
        if (this.take('if')) this.expression();
        break;
      }
      if (among('( [ {', this.peek())) level++;
      else if (among(') ] }', this.peek())) level--;
    }
    this.at = start;
  }

  private statement(): Value {
    const name = this.peek();
    if (this.take('import')) {
      if (this.peek() === '(') return this.suffixes({ ...VAGUE, member: 'require' });
      if (this.peek(1) === 'from') this.variables.set(this.peek(), { ...VAGUE, member: 'module' });
      return VAGUE;
    }
    if (this.take('def function')) {
      // Its own name hides a library function's.
      if (this.peek() !== '(') this.variables.set(this.peek(), VAGUE);
      return VAGUE;
    }
    if (name === 'for' && this.peek(2) === 'in') return this.bindLoop(1);
    if (this.peek(1) === 'of') return this.bindLoop(0);
    if (this.peek(1) === '=' && this.tokens[this.at]?.kind === 'name') {
      this.at += 2;
      const value = this.expression();
      this.variables.set(name, among('if ? || or %', this.peek()) ? VAGUE : value);
      return VAGUE;
    }
    const value = this.expression();
    if (this.take('as')) this.variables.set(this.peek(), value);
    return value;
  }

  private bindLoop(offset: number): Value {
    const name = this.peek(offset);
    this.at += offset + 2;
    this.bindEach(name, this.expression());
    return VAGUE;
  }

  private bindEach(name: string, { words, list }: Value): void {
    this.variables.set(name, {
      words: (list ? words : VAGUE.words).map((each): Word => ({ bulk: 'loop', ...each })),
    });
  }

  private expression(): Value {
    let value = this.operand();
    while (among('+ /', this.peek())) {
      const separator = this.tokens[this.at++]?.text === '/' ? '/' : '';
      const next = this.operand();
      value =
        value.list && next.list
          ? { words: [...value.words, ...next.words], list: true }
          : concatenate([value, next], separator);
    }
    return value;
  }

  private operand(): Value {
    while (this.take('await new'));
    const token = this.tokens[this.at];
    if (!token || among(') ] } ,', this.peek())) return VAGUE;
    this.at++;
    if (token.kind === 'string') return this.suffixes(this.stringValue(token));
    if (token.text === '(') {
      const items = this.items(')');
      return this.suffixes(items.length === 1 ? (items[0] ?? VAGUE) : listOf(items));
    }
    if (token.text === '[') return this.suffixes(listOf(this.items(']')));
    if (token.text === '{') return this.items('}').at(-1) ?? VAGUE;
    if (token.kind === 'mark' || among('if elif in and or not return else for while', token.text))
      return VAGUE;
    if (/^\d+$/.test(token.text)) return textValue(token.text);
    const known = this.variables.get(token.text);
    const isGlobal = among(`${MODULES} false`, token.text) || this.peek() === '(';
    return this.suffixes(
      known ?? (isGlobal ? { ...VAGUE, member: token.text } : VAGUE),
      token.text,
    );
  }

  private stringValue({ text, pieces }: Token): Value {
    if (!pieces) return textValue(text);
    const values = pieces.map((piece, index) =>
      index % 2 === 0
        ? textValue(piece)
        : new Scanner(
            tokensOf(piece, this.python),
            this.python,
            this.context,
            this.variables,
            this.depth,
          ).readAll(),
    );
    return concatenate(values, '');
  }

  /** Members, indexes and calls after a value. `variable` is its name, if it has one. */
  private suffixes(start: Value, variable?: string): Value {
    let value = start;
    for (;;) {
      if (this.peek() === '\n' && this.peek(1) === '.') this.at++;
      if (this.take('.'))
        value = this.member(
          value,
          this.tokens[this.at++]?.text ?? '',
          value === start ? variable : undefined,
        );
      else if (this.take('[')) value = this.index(value, this.items(']')[0]);
      else if (this.take('(')) value = this.call(value.member ?? '', this.items(')'));
      else return value;
    }
  }

  private member(object: Value, name: string, variable: string | undefined): Value {
    if (object.member === 'env') return environmentValue(textValue(name), this.context) ?? VAGUE;
    if (object.member) return { ...VAGUE, member: name };
    if (name === 'parent') return parent(object);
    if (!this.take('(')) return VAGUE;

    if (among('forEach map filter', name)) {
      const parameter = this.peek(this.peek() === '(' ? 1 : 0);
      this.bindEach(parameter, object);
      this.items(')');
      return name === 'filter'
        ? { ...(this.variables.get(parameter) ?? VAGUE), list: true }
        : VAGUE;
    }
    const negated = among('not !', this.peek(-5));
    const args = this.items(')');
    const test = (['endsWith', 'startsWith'] as const).find(
      (each) => each.toLowerCase() === name.toLowerCase(),
    );
    if (test && variable && object.words[0]?.bulk) {
      // A test of a loop variable's name picks what the rest of the loop acts on.
      const passes = ({ text, value }: Word): boolean =>
        value === undefined ||
        (args[0]?.words ?? []).some((part) => text[test](part.text)) !== negated;
      this.variables.set(variable, {
        words: object.words.filter(passes).map((each) => ({ ...each, everything: false })),
      });
    }
    return METHODS.get(name)?.([object, ...args], this.context) ?? VAGUE;
  }

  private index(object: Value, key: Value | undefined): Value {
    if (among('environ env', object.member ?? ''))
      return environmentValue(key, this.context) ?? VAGUE;
    const words = object.member === 'argv' ? this.context.argv : object.list ? object.words : [];
    const found = words[Number(key?.words[0]?.text)];
    return found ? { words: [found] } : VAGUE;
  }

  private call(name: string, args: readonly Value[]): Value {
    if (among('require __import__', name)) return { ...VAGUE, member: 'module' };
    return FUNCTIONS.get(name.replace(/Sync$/, ''))?.(args, this.context) ?? VAGUE;
  }
}

function listOf(items: readonly Value[]): Value {
  return { words: items.flatMap(({ words }) => words), list: true };
}
