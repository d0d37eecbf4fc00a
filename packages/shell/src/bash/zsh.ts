import { parse, type ParsedScript } from 'unbash';

/** Each costs one more parse. */
const MAX_REPAIRS = 10;

/** What bash would write for a `(` that only zsh takes, by the text before it and from it on. */
const SPELLINGS: readonly [before: RegExp, from: RegExp, bash: string][] = [
  // `=(command)` is a file that holds the output.
  [/(?<=\s)=$/, /^\(/, '<('],
  // A qualifier such as `(.)` or `(om[1,3])` narrows or sorts a glob, so the whole glob covers it.
  [
    /(?<=[^\s=])$/,
    /^\((?:[./@*^NDFUrwx-]|[oO][nmacL]|[macL][a-zM]?[+-]?\d+|\[[\d,-]+\])+\)(?![^\s;&|)])/,
    '',
  ],
  // A modifier such as `(:h)` gives other paths.
  [/(?<=[^\s=])$/, /^\([./@N]*(?::[aAehrt])+\)/, '$(zsh-modifier)'],
  // The short loop, `for f (*.ts) command`.
  [/(?<=\bfor \w+ )$/, /^\(([^()]*)\) ([^;\n]+)/, 'in $1; do $2; done'],
  // `app/(shop)/page` and `*.(js|ts)` are groups.
  [/(?<=[/.])$/, /^\((?=[\w.|-]+\))/, '@('],
];

/** The script as zsh, the shell of macOS, would take it, if its only faults are these spellings. */
export function parseAsZsh(given: string, first: ParsedScript): ParsedScript {
  let [text, script] = [given, first];
  for (let repairs = 0; script.errors?.[0] && repairs < MAX_REPAIRS; repairs++) {
    const at = text.indexOf('(', script.errors[0].pos - 1);
    const [head, tail] = [text.slice(0, at), text.slice(at)];
    const spelling = SPELLINGS.find(([before, from]) => before.test(head) && from.test(tail));
    if (at < 0 || !spelling) break;
    const [before, from, bash] = spelling;
    text = head.replace(before, '') + tail.replace(from, bash);
    script = parse(text);
  }
  return script.errors?.length ? first : script;
}
