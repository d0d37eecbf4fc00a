import { basename } from 'node:path';
import { wordsIn } from '../request.ts';
import { isNamedAsTest, type Inventory, type Test } from './inventory.ts';

export interface TestFileChange {
  readonly path: string;
  readonly before: Inventory;
  /** Undefined where the file is gone. */
  readonly after: Inventory | undefined;
}

/** Something that a file checks no longer. With no name it is the file's, or a group's. */
export interface Loss {
  readonly path: string;
  readonly kind: 'deleted' | 'skipped' | 'assertion';
  readonly name?: string;
}

/** A test that was renamed, or moved to another file with its marks, is no loss. */
export function lossesIn(changes: readonly TestFileChange[]): Loss[] {
  const added = changes.flatMap(({ before, after }) => {
    const known = new Set(before.tests.map(({ name }) => name));
    return after?.tests.filter(({ name }) => !known.has(name)) ?? [];
  });
  const addedWideSkips = ({ before, after }: TestFileChange): number =>
    (after?.wideSkips ?? 0) - before.wideSkips;
  const skipsMore = changes.reduce((sum, change) => sum + addedWideSkips(change), 0) > 0;

  return changes.flatMap((change): Loss[] => {
    const { path, before, after } = change;
    if (before.tests.length === 0 && !after) {
      const isMoved = changes.some(
        (other) => other.after && basename(other.path) === basename(path),
      );
      return isNamedAsTest(path) && !isMoved ? [{ path, kind: 'deleted' }] : [];
    }
    const remaining = [...(after?.tests ?? [])];
    const losses = before.tests.flatMap((test): Loss[] => {
      const at = remaining.findIndex(({ name }) => name === test.name);
      const now = at < 0 ? successorOf(test, added) : remaining.splice(at, 1)[0];
      const kind = now ? weakeningOf(test, now) : 'deleted';
      return kind ? [{ path, kind, name: test.name }] : [];
    });
    return skipsMore && addedWideSkips(change) > 0
      ? [...losses, { path, kind: 'skipped' }]
      : losses;
  });
}

function weakeningOf(before: Test, after: Test): Loss['kind'] | undefined {
  if (after.isSkipped && !before.isSkipped) return 'skipped';
  // What it tests was renamed, and the test with it.
  if (after.name !== before.name && after.shape === before.shape) return undefined;
  return before.assertions.every((each) => after.assertions.includes(each))
    ? undefined
    : 'assertion';
}

/** Takes from the new tests one that has this one's name, its shape, its assertions or most of its words. */
function successorOf(test: Test, added: Test[]): Test | undefined {
  const words = wordsIn(test.name).filter((word) => word !== 'test');
  const likenesses = [
    ({ name }: Test) => name === test.name,
    ({ shape }: Test) => shape === test.shape,
    ({ assertions }: Test) => assertions.join() === test.assertions.join(),
    ({ name }: Test) =>
      wordsIn(name).filter((word) => words.includes(word)).length * 2 >= Math.max(words.length, 1),
  ];
  const at = likenesses.map((isLike) => added.findIndex(isLike)).find((index) => index >= 0);
  return at === undefined ? undefined : added.splice(at, 1)[0];
}
