import { isSymbol, symbol, type Language, type Token } from './tokens.ts';

interface Syntax {
  readonly comment: string;
  /** Code inside a double-quoted string, or in Python an f-string. */
  readonly embedded?: RegExp;
  /** `:name` is a constant, and `do … end` is a block. */
  readonly atoms?: boolean;
}

const SLASHES = String.raw`#.*|//.*|/\*[^]*?(?:\*/|$)`;
const HASH_EMBEDDED = /#\{([^{}]*)\}/;

const SYNTAX: Record<Exclude<Language, 'javascript'>, Syntax> = {
  python: { comment: String.raw`#.*|\\\r?\n`, embedded: /\{([^{}]*)\}/ },
  php: { comment: String.raw`<\?php|${SLASHES}` },
  elixir: { comment: String.raw`#.*|~r["/][^"/\n]*["/]`, embedded: HASH_EMBEDDED, atoms: true },
  ruby: { comment: '#.*', embedded: HASH_EMBEDDED, atoms: true },
  hcl: { comment: SLASHES, embedded: /\$\{([^{}]*)\}/ },
};

const STRING = String.raw`([a-zA-Z]{0,2})("""|'''|"|')((?:\\[^]|#\{[^{}\n]*\}|[^\\])*?)(?:\3|$)`;
const OPERATOR = String.raw`[=!]==?|[<>]=|=>|->|::|\|\||&&|\?\?|\?:|<>|\|>|\*\*|\S`;

/** The languages in which settings look much alike, and for which no light parser exists. */
export function* lexScript(source: string, language: keyof typeof SYNTAX): Generator<Token> {
  const { comment, embedded, atoms } = SYNTAX[language];
  const name = atoms ? String.raw`(?<![\w:]):\w+|@?\w+(?:[!?](?!=))?` : String.raw`\$?\w+`;
  const pattern = new RegExp(
    String.raw`${comment}|(\n[ \t]*)|${STRING}|(${name})|(${OPERATOR})`,
    'g',
  );
  for (const [, lineBreak, prefix = '', quote, body = '', word, operator] of source.matchAll(
    pattern,
  )) {
    if (lineBreak) yield { kind: 'break', text: lineBreak.slice(1) };
    else if (operator) yield symbol(operator);
    else if (quote) {
      const hasCode = language === 'python' ? /f/i.test(prefix) : quote.startsWith('"');
      yield* lexString(hasCode && embedded ? body.split(embedded) : [body], language);
    } else if (word && /^[:\d]/.test(word)) yield { kind: 'string', text: word.replace(':', '') };
    else if (atoms && word === 'else') yield* ['}', 'else', '{'].map(symbol);
    else if (atoms && (word === 'do' || word === 'fn')) yield symbol('{');
    else if (atoms && word === 'end') yield symbol('}');
    else if (word) yield { kind: 'name', text: word };
  }
}

/** Text and code take turns in `pieces`. */
function* lexString(pieces: string[], language: keyof typeof SYNTAX): Generator<Token> {
  if (pieces.length > 1) yield symbol('`');
  for (const [index, piece] of pieces.entries()) {
    if (index % 2 === 0) yield { kind: 'string', text: piece.replace(/\\(["'\\])/g, '$1') };
    else yield* [symbol('('), ...lexScript(piece, language), symbol(')')];
  }
  if (pieces.length > 1) yield symbol(')');
}

/** Turns Python's `:` and indented lines into the braces that the other languages have. */
export function braceIndents(tokens: readonly Token[]): Token[] {
  const root = { indent: 0, items: [] as Token[] };
  const open = [root];
  tokens.forEach((token, index) => {
    if (token.kind === 'break') {
      if (tokens[index + 1]?.kind === 'break') return;
      const indent = token.text.length;
      const { items } = open.at(-1) ?? root;
      if (isSymbol(items.at(-1), ':')) {
        const block = { indent, items: [] };
        items.splice(-1, 1, { kind: 'group', text: '{', items: block.items });
        open.push(block);
      }
      while (indent < (open.at(-1) ?? root).indent) open.pop();
    }
    (open.at(-1) ?? root).items.push(token);
  });
  return root.items;
}
