import { NAMED_VALUES, SECRET_SHAPES } from './patterns.ts';

const MASK = '[redacted]';

/** What stands where a secret could, but is none: a variable, a placeholder, a switch. */
const NO_SECRET =
  /^(?:\$[{(]|\$[A-Za-z_][A-Za-z_\d:]*$|%\w+%$|[<`]|\{\{|\[redacted|\*+$|\.{3}|…|process\.env\b|os\.(?:environ|getenv)\b|(?:true|false|null|none|undefined|string|yes|no|on|off|[01])?$)/i;

/** The text with each token, key and password in it replaced by `[redacted]`. */
export function redactSecrets(text: string): string {
  let safe = text;
  for (const [hint, shape] of SECRET_SHAPES) {
    if (hint.test(safe)) safe = safe.replace(shape, `$<lead>${MASK}`);
  }
  for (const [hint, named] of NAMED_VALUES) {
    if (hint.test(safe)) safe = safe.replace(named, maskValue);
  }
  return safe;
}

function maskValue(match: string, lead: string, value: string): string {
  const quote = /^\\?["']/.exec(value)?.[0] ?? '';
  const close = quote !== '' && value.length > quote.length && value.endsWith(quote) ? quote : '';
  const bare = value.slice(quote.length, value.length - close.length);
  return NO_SECRET.test(bare) ? match : `${lead}${quote}${MASK}${close}`;
}
