import { CLASSES } from './bash/pattern.ts';
import { entryOf, UNKNOWN } from './word.ts';

/** A POSIX regular expression as JavaScript's, unless it is invalid or could take too long. */
export function posixRegExp(
  pattern: string | undefined,
  extended: boolean,
  flags = '',
): RegExp | undefined {
  if (pattern === undefined || pattern.includes(UNKNOWN)) return undefined;
  const swapped = extended
    ? pattern
    : pattern.replace(/\\?[(){}|+?]/g, (mark) =>
        mark.length === 2 ? mark.charAt(1) : `\\${mark}`,
      );
  const source = swapped.replace(
    /\[:(\w+):\]/g,
    (whole, name: string) => entryOf(CLASSES, name) ?? whole,
  );
  if (/\)[*+{]|\[:/.test(source) || source.split(/[*+]/).length > 4) return undefined;
  try {
    return new RegExp(source, flags);
  } catch {
    return undefined;
  }
}
