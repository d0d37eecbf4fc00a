import { parse, type ParsedScript } from 'unbash';
import { UnreadableCommand } from '../limits.ts';
import type { Shell } from '../shell.ts';

/** `*(N)` and `*(/)` parse as bash's extended globs, but whoever types them means zsh's qualifiers. */
const QUALIFIED_STAR = /\*\([./@ND]+\)(?![^\s;&|)])/g;
/** Zsh's `>! file`, which to bash would write a file named `!`. */
const FORCED_WRITE = /(?<=[\s\d])>!(?=\s)/g;

/** A qualifier such as `(.)` or `(om[1,3])` narrows or sorts a glob, so the whole glob covers it. */
const QUALIFIER =
  /^\((?:[./@*^NDFUrwx-]|[oO][nmacL]|[macL][a-zM]?[+-]?\d+|\[[\d,-]+\])+\)(?![^\s;&|)])/;

/** What bash would write for a `(` that only zsh takes, by the text before it and from it on. */
const SPELLINGS: readonly [before: RegExp, from: RegExp, bash: string][] = [
  // `=(command)` is a file that holds the output.
  [/(?<=\s)=$/, /^\(/, '<('],
  [/(?<=[^\s=])$/, QUALIFIER, ''],
  // A modifier such as `(:h)` gives other paths.
  [/(?<=[^\s=])$/, /^\([./@N]*(?::[aAehrt])+\)/, '$(zsh-modifier)'],
  // The short loop, `for f (*.ts) command`.
  [/(?<=\bfor \w+ )$/, /^\(([^()]*)\) ([^;\n]+)/, 'in $1; do $2; done'],
  // `app/(shop)/page` and `*.(js|ts)` are groups.
  [/(?<=[/.])$/, /^\((?=[\w.|-]+\))/, '@('],
];
/** Each costs one more parse. */
const MAX_REPAIRS = 10;

/** Parses bash. A command whose only faults are zsh's spellings is taken as zsh would take it. */
export function parseScript(given: string, { isZsh, inScript }: Shell): ParsedScript {
  let text = given.replaceAll('\r\n', '\n').replace(QUALIFIED_STAR, '*');
  if (isZsh) text = text.replace(FORCED_WRITE, '>|');
  const first = parse(text);
  if (inScript && !isZsh) return first;
  let script = first;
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

/** The commands before the first that does not parse. */
export function upToFault(script: ParsedScript): ParsedScript {
  const fault = script.errors?.[0];
  if (!fault) return script;
  // That is the parser's own limit. The shell would run it all.
  if (fault.message.includes('nesting depth')) throw new UnreadableCommand(fault.message);
  const commands = script.commands.filter(({ end }) => end < fault.pos);
  return { ...script, errors: undefined, commands };
}
