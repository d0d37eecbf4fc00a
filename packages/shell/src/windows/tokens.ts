import { deeper, UnreadableCommand } from '../limits.ts';
import { among } from '../word.ts';

export type Tokens = readonly Token[];

/** A piece of a PowerShell word. `members` is what follows it, as in `$_.Name`. */
export type Segment =
  | string
  | { readonly variable?: string; readonly code?: Tokens; readonly members: readonly string[] };

export interface Token {
  /** As it was written, in lower case. */
  readonly text: string;
  readonly segments?: readonly Segment[];
  /** The content of `{ … }`. */
  readonly block?: Tokens;
}

const BLANK = /(?:[ \t\r]+|`\r?\n|<#[^]*?#>|#.*)+/y;
const OPERATOR = /&&|\|\||[\d*]?>>?(?:&\d)?|\+?=|[;|&,\n!]/y;
const VARIABLE = /\$(?:\{([^}]*)\}|((?:(?:env|script|global|using):)?\w+|[?$^]))/iy;
const MEMBER = /\.(\w+)(?:\(\))?|\[([^\]\n]*)\]/y;
const BARE = /[^\s;|&,(){}'"`$>]+/y;

/** Splits PowerShell into words, operators and blocks. */
export function tokensOf(source: string): Token[] {
  let at = 0;
  const match = (pattern: RegExp): RegExpExecArray | null => {
    pattern.lastIndex = at;
    const found = pattern.exec(source);
    if (found) at = pattern.lastIndex;
    return found;
  };
  const fault = (what: string): Error =>
    new UnreadableCommand(`the command does not parse: ${what}`);

  function list(close: string, depth: number): Token[] {
    const tokens: Token[] = [];
    for (match(BLANK); source.charAt(at) !== close; match(BLANK)) {
      if (at >= source.length) throw fault(`missing ${close}`);
      const start = at;
      if (match(/@?\{/y)) tokens.push({ text: '{', block: list('}', deeper(depth)) });
      else if (match(OPERATOR)) tokens.push({ text: source.slice(start, at) });
      else {
        const segments = word(depth);
        if (at === start) throw fault(`unexpected ${source.charAt(at)}`);
        const text = source.slice(start, Math.min(at, start + 200)).toLowerCase();
        tokens.push({ segments, text });
      }
    }
    at++;
    return tokens;
  }

  function members(): string[] {
    const names: string[] = [];
    for (let found = match(MEMBER); found; found = match(MEMBER))
      names.push((found[1] ?? found[2] ?? '').toLowerCase());
    return names;
  }

  function word(depth: number): Segment[] {
    // A word that starts with a string or a bracket ends with it.
    if (match(/[$@]?\(/y)) {
      const group = { code: list(')', deeper(depth)), members: members() };
      return [group, ...(match(/(?=[\\/])/y) ? word(depth) : [])];
    }
    const whole = string(depth);
    if (whole) return whole;
    const segments: Segment[] = [];
    for (;;) {
      const isVariable = segments.length === 1 && typeof segments[0] !== 'string';
      if (isVariable && match(/(?=\+?=)/y)) return segments;
      const next =
        string(depth) ?? expansion(depth, segments.length === 0) ?? match(BARE)?.slice(0, 1);
      if (!next) return segments;
      segments.push(...next);
    }
  }

  function string(depth: number): Segment[] | undefined {
    const literal =
      match(/@'\r?\n([^]*?)\r?\n'@/y)?.[1] ??
      match(/'([^']*(?:''[^']*)*)'/y)?.[1]?.replaceAll("''", "'");
    if (literal !== undefined) return [literal];
    const here = match(/@"\r?\n/y);
    if (!here && !match(/"/y)) return undefined;
    const segments: Segment[] = [''];
    while (!match(here ? /\r?\n"@/y : /"(?!")/y)) {
      if (at >= source.length) throw fault('a string has no end');
      if (!here && match(/""/y)) segments.push('"');
      else segments.push(...(expansion(depth, false) ?? match(/[^"`$\r\n]+|[^]/y) ?? []));
    }
    return segments;
  }

  function expansion(depth: number, withMembers: boolean): Segment[] | undefined {
    const escaped = match(/`([^])/y)?.[1];
    if (escaped) return [escaped === 'n' ? '\n' : escaped];
    if (match(/\$\(/y)) return [{ code: list(')', deeper(depth)), members: [] }];
    const found = match(VARIABLE);
    if (found) return [{ variable: found[1] ?? found[2], members: withMembers ? members() : [] }];
    return match(/\$/y)?.slice(0, 1);
  }

  return list('', 0);
}

/** The runs between some operators that are not empty. */
export function cutAt(tokens: Tokens, operators: string): Token[][] {
  const runs: Token[][] = [[]];
  for (const token of tokens) {
    if (among(operators, token.text)) runs.push([]);
    else runs.at(-1)?.push(token);
  }
  return runs.filter((run) => run.length > 0);
}

export function statementsIn(tokens: Tokens): Token[][] {
  const continues = (at: number): boolean =>
    among('| ,', tokens[at - 1]?.text) ||
    among('{ else elseif catch finally', tokens[at + 1]?.text);
  const joined = tokens.filter(({ text }, at) => text !== '\n' || !continues(at));
  return cutAt(joined, '; \n');
}

/** What a word such as `($a, $b)` holds. */
export function bracketed(token: Token | undefined): Tokens {
  const [first] = token?.segments ?? [];
  return (typeof first === 'object' && first.code) || [];
}
