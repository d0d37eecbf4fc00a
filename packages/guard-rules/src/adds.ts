import { createContext, Script, type Context } from 'node:vm';

const PATIENCE_MS = 250;

/** Only a script can be stopped in the middle of a regular expression. */
const CALL = new Script('work()');
let sandbox: Context | undefined;

/** A file's text around a change. */
export interface Texts {
  readonly before: string;
  readonly after: string;
}

export interface Search extends Texts {
  readonly pattern: RegExp;
}

/** For each search, whether its change adds a match. Undefined where the pattern ran away. */
export function addsEach(items: readonly Search[]): (boolean | undefined)[] {
  // Without a repeat nothing can run away, and the timer's thread costs more than the search.
  if (items.every(({ pattern }) => !/[*+{]/.test(pattern.source))) return items.map(adds);
  const results: (boolean | undefined)[] = [];
  const runaways = new Set<RegExp | undefined>();
  while (results.length < items.length) {
    const start = results.length;
    const work = (): void => {
      for (const item of items.slice(start))
        results.push(runaways.has(item.pattern) ? undefined : adds(item));
    };
    try {
      CALL.runInContext(Object.assign((sandbox ??= createContext()), { work }), {
        timeout: PATIENCE_MS,
      });
    } catch {
      // Only a pattern that had all the time to itself is to blame.
      if (results.length === start) runaways.add(items[start]?.pattern);
    }
  }
  return results;
}

/** Some matched text is there more often than before, so editing or moving a line adds nothing. */
function adds({ pattern, before, after }: Search): boolean {
  const matches = after.match(pattern);
  if (!matches) return false;
  const spare = new Map<string, number>();
  for (const text of before.match(pattern) ?? []) spare.set(text, (spare.get(text) ?? 0) + 1);
  for (const text of matches) spare.set(text, (spare.get(text) ?? 0) - 1);
  return [...spare.values()].some((count) => count < 0);
}
