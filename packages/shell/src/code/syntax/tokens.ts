import { isMark, syntax, type Parsed, type Syntax } from './tree.ts';

const SLASHES = String.raw`#.*|//.*|/\*[^]*?(?:\*/|$)`;
const HASH_EMBEDDED = /#\{([^{}]*)\}/;

interface Lexicon {
  readonly comment: string;
  /** Code inside a double-quoted string. */
  readonly embedded?: RegExp;
  /** `:name` is a constant, and `do … end` is a block. */
  readonly atoms?: boolean;
}

/** The languages in which settings look much alike, and for which no light parser exists. */
const LEXICONS = {
  php: { comment: String.raw`<\?php|${SLASHES}` },
  elixir: { comment: String.raw`#.*|~r["/][^"/\n]*["/]`, embedded: HASH_EMBEDDED, atoms: true },
  ruby: { comment: '#.*', embedded: HASH_EMBEDDED, atoms: true },
  hcl: { comment: SLASHES, embedded: /\$\{([^{}]*)\}/ },
  perl: { comment: String.raw`(?<!\$)#.*` },
} satisfies Record<string, Lexicon>;

const STRING = String.raw`("""|'''|"|')((?:\\[^]|#\{[^{}\n]*\}|[^\\])*?)(?:\1|$)`;
const MARK = String.raw`[=!]==?|[<>]=|=>|->|::|\|\||&&|\?\?|\?:|<>|\|>|\*\*|\n|\S`;
const KEYWORD = /^(?:if|else|return|and|or|not|in|new)$/;
const BLOCK_WORDS: Record<string, string[]> = {
  do: ['{'],
  fn: ['{'],
  else: ['}', 'else', '{'],
  end: ['}'],
};
const MAX_DEPTH = 100;

/** Names, texts and marks. What brackets hold is one token, whose type is the opening bracket. */
export function tokenize(source: string, language: keyof typeof LEXICONS): Parsed {
  const { comment, embedded, atoms }: Lexicon = LEXICONS[language];
  const name = atoms ? String.raw`(?<![\w:]):\w+|@?\w+(?:[!?](?!=))?` : String.raw`\$?\w+`;
  const root: Syntax[] = [];
  const open = [root];
  let depth = 0;
  const add = (token: Syntax): void => {
    const parts: Syntax[] = [];
    if (isMark(token, '(', '[', '{')) {
      open.at(-1)?.push(syntax(token.text, '', parts));
      depth++;
      if (open.push(parts) > MAX_DEPTH) throw new RangeError('nested too deeply');
    } else if (isMark(token, ')', ']', '}')) {
      depth--;
      if (open.length > 1) open.pop();
    } else open.at(-1)?.push(token);
  };

  const pattern = new RegExp(`${comment}|${STRING}|(${name})|(${MARK})`, 'g');
  for (const [, quote, body = '', word = '', mark] of source.matchAll(pattern)) {
    if (quote) {
      const texts = embedded && quote.startsWith('"') ? body.split(embedded) : [body];
      const pieces = texts.map((text, at) =>
        at % 2 ? tokenize(text, language).root : syntax('Text', text.replace(/\\(["'\\])/g, '$1')),
      );
      add(pieces.length === 1 && pieces[0] ? pieces[0] : syntax('Template', '', pieces));
    } else if (atoms && Object.hasOwn(BLOCK_WORDS, word)) {
      for (const each of BLOCK_WORDS[word] ?? []) add(syntax('Mark', each));
    } else if (mark ?? KEYWORD.test(word)) add(syntax('Mark', mark ?? word));
    else if (word) add(syntax(/^[:\d]/.test(word) ? 'Text' : 'Name', word.replace(':', '')));
  }
  return { root: syntax('(', '', root), isUnbalanced: depth !== 0 };
}
