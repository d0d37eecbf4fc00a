import { secretPatterns, WORD, type Pattern } from './patterns.ts';

const MARK = '[redacted]';

/** Values that say where a secret is, or that there is none. */
const NOT_A_SECRET =
  /^(?:$|\[redacted\]|\$[({]|\$[A-Z_][A-Z\d_]*(?![a-z])|(?:self|this)\.[a-z_]+$|\$env:|%\w+%$|\{\{|<[\w -]*>?$|\*+$|\.{3}|…|~\/|\.\.?\/|(?:process\.env|os\.environ|os\.getenv|import\.meta\.env)\b|(?:true|false|null|None|undefined|string|str|required)$)/;

let patterns: Pattern[] | undefined;

/**
 * Replaces tokens, keys and passwords with `[redacted]`. They are known by their form or by what
 * stands before them. Redact before cutting a text short: half a secret may not be recognised.
 */
export function redactSecrets(text: string): string {
  patterns ??= secretPatterns();
  return patterns.reduce(redactPattern, text);
}

function redactPattern(text: string, { hint, after, secret = WORD, ifBare }: Pattern): string {
  if (!hint.test(text)) return text;
  const search = new RegExp(`(${after?.source ?? ''})(${secret.source})`, `g${after?.flags ?? ''}`);
  return text.replace(search, (_, lead: string, word: string) => lead + hide(word, ifBare));
}

/** Keeps the quotes around a secret, and the punctuation that closes a bare one. */
function hide(word: string, ifBare: RegExp | undefined): string {
  const open = /^\\?["']/.exec(word)?.[0] ?? '';
  const rest = word.slice(open.length);
  const close = open ? (rest.endsWith(open) ? open : '') : (/[,)}\\]{1,3}$/.exec(rest)?.[0] ?? '');
  const secret = rest.slice(0, rest.length - close.length);
  const isVariable = open !== "'" && /^\$[a-z_]+$/.test(secret);
  if (isVariable || NOT_A_SECRET.test(secret)) return word;
  if (!open && ifBare?.test(secret) === false) return word;
  return open + MARK + close;
}
