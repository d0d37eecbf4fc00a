import { deeper } from '../limits.ts';
import { among } from '../word.ts';
import { environmentValue, FUNCTIONS, METHODS, PROPERTIES } from './library.ts';
import { tokensOf, type Token } from './tokens.ts';
import { concatenate, fill, textValue, VAGUE, type Context, type Value } from './values.ts';

const MODULES =
  'os sys shutil subprocess pathlib glob tempfile Path fs path process child_process Deno';
const KEYWORDS = 'if elif in and or not return else for while';

/** Another library's `remove` or `exec` need have nothing to do with files. */
export function imported(name: string): Value {
  const member = name.replace(/^node:/, '');
  const known =
    among(`${MODULES} fs/promises fs-extra graceful-fs`, member) ||
    FUNCTIONS.has(member.replace(/Sync$/, ''));
  return known ? { ...VAGUE, member } : VAGUE;
}

/** Reads the expressions of Python or JavaScript, and makes the calls in them. */
export abstract class Expressions {
  protected at = 0;
  protected readonly tokens: readonly Token[];
  protected readonly context: Context;

  constructor(tokens: readonly Token[], context: Context) {
    this.tokens = tokens;
    this.context = context;
  }

  protected abstract statement(): Value;
  protected abstract evaluate(tokens: readonly Token[]): Value;
  /** Called after an opening bracket, and at the start of each line. */
  protected abstract enterBrackets(): void;
  protected abstract enterLine(indent: number): void;
  /** `forEach`, `map` or `filter`, after its opening bracket. */
  protected abstract iterate(list: Value, method: string): Value;

  protected peek(ahead = 0): string {
    const token = this.tokens[this.at + ahead];
    return token?.kind === 'string' ? '"' : (token?.text ?? '');
  }

  protected take(texts: string): boolean {
    return among(texts, this.peek()) && ++this.at > 0;
  }

  /** Reads up to a closing bracket. Named items become the fields of a last one. */
  protected items(close: string): Value[] {
    const { context } = this;
    const items: Value[] = [];
    const fields = new Map<string, Value>();
    let filled = false;
    context.depth = deeper(context.depth);
    if (close) this.enterBrackets();
    while (this.at < this.tokens.length && !this.take(close)) {
      if (++context.steps % 256 === 0) context.session.budget.checkTime();
      const token = this.tokens[this.at];
      if (this.take(',')) filled = false;
      else if (this.take('\n ; ) ] }')) {
        if (!close && token?.indent !== undefined && this.peek() !== '\n')
          this.enterLine(token.indent);
      } else if (close && this.peek(1) === (context.python ? '=' : ':')) {
        this.at += 2;
        fields.set(token?.text ?? '', this.expression());
      } else {
        const value = this.statement();
        // Several expressions in one item are joined by something that we do not follow.
        if (filled) items[items.length - 1] = VAGUE;
        else items.push(value);
        filled = true;
      }
    }
    context.depth--;
    return fields.size > 0 ? [...items, { words: fields.get('path')?.words ?? [], fields }] : items;
  }

  protected expression(): Value {
    let value = this.operand();
    while (among('+ / %', this.peek())) {
      const operator = this.tokens[this.at++]?.text;
      const next = this.operand();
      if (operator === '%')
        value = fill(
          value,
          '%s',
          next.list ? next.words.map((each) => ({ words: [each] })) : [next],
        );
      else if (value.list && next.list)
        value = { words: [...value.words, ...next.words], list: true };
      else value = concatenate([value, next], operator === '/' ? '/' : '');
    }
    return value;
  }

  private operand(): Value {
    while (among('await new', this.peek())) this.at++;
    const token = this.tokens[this.at];
    if (!token || among(') ] } , \n', this.peek())) return VAGUE;
    this.at++;
    if (token.kind === 'string') return this.suffixes(this.stringValue(token));
    if (token.text === '{') return this.items('}').at(-1) ?? VAGUE;
    if (token.text === '(' || token.text === '[') {
      const items = this.items(token.text === '(' ? ')' : ']');
      const only = token.text === '(' && items.length === 1 ? items[0] : undefined;
      return this.suffixes(only ?? { words: items.flatMap(({ words }) => words), list: true });
    }
    if (token.kind === 'mark' || among(KEYWORDS, token.text)) return VAGUE;
    if (/^\d+$/.test(token.text)) return textValue(token.text);
    const isGlobal = among(`${MODULES} false`, token.text) || this.peek() === '(';
    return this.suffixes(
      this.context.variables.get(token.text) ??
        (isGlobal ? { ...VAGUE, member: token.text } : VAGUE),
    );
  }

  private stringValue({ text, pieces }: Token): Value {
    if (!pieces) return textValue(text);
    const values = pieces.map((piece, index) =>
      index % 2 === 0 ? textValue(piece) : this.evaluate(tokensOf(piece, this.context.python)),
    );
    return concatenate(values, '');
  }

  /** Members, indexes and calls after a value. */
  protected suffixes(start: Value): Value {
    let value = start;
    for (;;) {
      if (this.peek() === '\n' && this.peek(1) === '.') this.at++;
      if (this.take('.')) value = this.member(value, this.tokens[this.at++]?.text ?? '');
      else if (this.take('[')) value = this.index(value, this.items(']')[0]);
      else if (this.take('(')) value = this.call(value, this.items(')'));
      else return value;
    }
  }

  private member(object: Value, name: string): Value {
    if (object.member === 'env') return environmentValue(textValue(name), this.context) ?? VAGUE;
    if (object.member) return name === 'sync' ? object : { ...VAGUE, member: name };
    if (!this.take('(')) return PROPERTIES.get(name)?.([object], this.context) ?? VAGUE;
    if (among('forEach map filter', name)) return this.iterate(object, name);
    const args = this.items(')');
    return METHODS.get(name)?.([object, ...args], this.context) ?? VAGUE;
  }

  private index(object: Value, key: Value | undefined): Value {
    if (among('environ env', object.member ?? ''))
      return environmentValue(key, this.context) ?? VAGUE;
    const words = object.member === 'argv' ? this.context.argv : object.list ? object.words : [];
    const found = words[Number(key?.words[0]?.text)];
    return found ? { words: [found] } : VAGUE;
  }

  private call({ member = '', calls }: Value, args: readonly Value[]): Value {
    calls?.push(args);
    if (among('require __import__', member)) return imported(args[0]?.words[0]?.text ?? '');
    return FUNCTIONS.get(member.replace(/Sync$/, ''))?.(args, this.context) ?? VAGUE;
  }
}
