import { among, GREP_CONTEXT, grepCall, GREPS, parseFlags, type Invocation } from '@hooks/shell';
import type { Reading, Secret } from './pipeline.ts';

const SCRIPTED = 'awk gawk perl sed';
/** With these, a script may print a value in a form or in parts that masking would miss. */
const RESHAPES =
  /substr|reverse|sub\(|match|split|pack|upper|lower|\b(?:[ul]c|chop|ord|FS|RS)\b|%[-\d]*\.|\b(?:s|y|tr)[^\w\s]|\$[&F]|=~|\/.*\(.*\)/;
/** With these, it may write to a file or a program, or fail. */
const ESCAPES = /print[^;}]*[>|]|\b(?:system|exec|open|qx|exit|die)\b|`|\b[wWeqQ](?: |\d|$)/;

/**
 * Whether a command that does not ask for a secret outright may only show one whole, and so masked:
 * a search with context, or a script that we cannot play.
 */
export function isCoveredByMask(
  pipeline: Reading,
  secret: Secret,
  output: string | undefined,
): boolean {
  const isIncidental = pipeline.some((stage) =>
    among(GREPS, stage.program)
      ? grepCall(stage).has(GREP_CONTEXT)
      : among(SCRIPTED, stage.program) && !output,
  );
  let shown = output ?? secret.text;
  for (const separator of pipeline.map(fieldSeparatorOf)) {
    if (separator === undefined) return false;
    // A field ends at its separator, which a value may hold too.
    shown = shown.replaceAll(separator, `${separator}\0`);
  }
  return isIncidental && secret.isMaskedIn?.(shown) === true;
}

/** Where a program may cut its lines. Undefined if it may change or send a value in other ways. */
function fieldSeparatorOf({ program, args }: Invocation): string | undefined {
  const { operands, has, value } = parseFlags(args, { valued: '-F' });
  if (among(`${GREPS} cat head tail sort uniq`, program)) return has('-o -c') ? undefined : '\n';
  const separator = value('-F')?.text ?? ' ';
  const isPlain =
    !has('-f') && !operands.some(({ text }) => RESHAPES.test(text) || ESCAPES.test(text));
  return among(SCRIPTED, program) && isPlain && /^\W$/.test(separator) ? separator : undefined;
}
