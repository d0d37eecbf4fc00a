import { unescape } from '../output/printf.ts';
import { UNKNOWN } from '../word.ts';

export interface Token {
  readonly kind: 'name' | 'mark' | 'string';
  readonly text: string;
  /** At a line break: how far the next line is indented. */
  readonly indent?: number;
  /** In a string with holes: text and code by turns. */
  readonly pieces?: readonly string[];
}

const REST = String.raw`([\p{L}\p{N}_$]+)|(=>|[=!]==?|[<>+*/-]=|&&|\|\||\n[ \t]*|[^ \t\r])`;
const quoted = (mark: string): string =>
  String.raw`${mark}[^${mark}\\\n]*(?:\\[^][^${mark}\\\n]*)*${mark}?`;
const PYTHON = new RegExp(
  String.raw`#.*|\\\n|([rbfRBF]{0,2}(?:"""[^]*?(?:"""|$)|'''[^]*?(?:'''|$)|${quoted('"')}|${quoted("'")}))|${REST}`,
  'gu',
);
const JAVASCRIPT = new RegExp(
  String.raw`//.*|/\*[^]*?(?:\*/|$)|(?<=[(,=:!&|?] ?)/(?:\\.|[^/\\\n]){1,500}/|(${quoted('"')}|${quoted("'")}|\x60[^\x60\\]*(?:\\[^][^\x60\\]*)*\x60?)|${REST}`,
  'gu',
);

/** Enough of Python's or JavaScript's tokens to tell code from strings and comments. */
export function tokensOf(code: string, python: boolean): Token[] {
  const tokens: Token[] = [];
  for (const [source, string, name, mark] of code.matchAll(python ? PYTHON : JAVASCRIPT)) {
    if (string) tokens.push(stringToken(string));
    else if (name) tokens.push({ kind: 'name', text: name });
    else if (mark?.startsWith('\n'))
      tokens.push({ kind: 'mark', text: '\n', indent: mark.length - 1 });
    else if (mark) tokens.push({ kind: 'mark', text: mark });
    // A regular expression is a value whose `exec` runs nothing.
    else if (/^\/[^/*]/.test(source)) tokens.push({ kind: 'string', text: UNKNOWN });
  }
  return tokens;
}

function stringToken(source: string): Token {
  const [opening = '', prefix = '', mark = ''] = /^(\w*)("""|'''|.)/.exec(source) ?? [];
  const body = source.slice(opening.length, -mark.length);
  const text = /r/i.test(prefix) ? body : unescape(body.replace(/\\(["'`])/g, '$1'));
  const holes = mark === '`' ? /\$\{([^{}]*)\}/ : /f/i.test(prefix) ? /\{([^{}]*)\}/ : undefined;
  return { kind: 'string', text, pieces: holes && text.split(holes) };
}
