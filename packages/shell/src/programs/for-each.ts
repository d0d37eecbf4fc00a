import type { Inner, Session } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, joinWords, UNKNOWN, word } from '../word.ts';

/** Past this many items, a command is listed once for them all. */
const MAX_RUNS = 2000;
const LISTERS = 'ls wc stat file du dirname realpath chmod md5sum sha256sum shasum prettier eslint';
const VIEWERS = 'grep egrep rg cat head tail';

/** Whether a command's arguments are not worth a walk of the disk. */
export function onlyLooks([program]: readonly Word[], { options }: Session): boolean {
  const name = program?.text ?? '';
  return among(LISTERS, name) || (!options.reads && among(VIEWERS, name));
}

/** A command run for each item, or once for all, with the items in place of a placeholder. */
export function runForEach(
  command: readonly Word[],
  placeholder: string,
  items: readonly Word[],
  batched: boolean,
): Inner[] {
  const groups = batched || items.length > MAX_RUNS ? [items] : items.map((item) => [item]);
  return groups
    .filter((group) => group.length > 0)
    .map((group) => ({
      noInput: true,
      command: command.flatMap((each) => {
        if (!each.text.includes(placeholder)) return [each];
        if (each.text === placeholder) return group;
        const [first = word('')] = group;
        const text = each.text.replaceAll(placeholder, () =>
          group.length > 1 ? UNKNOWN : first.text,
        );
        return [word(text, joinWords([each, first]))];
      }),
    }));
}
