import fc from 'fast-check';
import { expect, test } from 'vitest';
import { newAmong } from '../src/compare.ts';

const old = { file: 'a', line: 1, rule: 'r', message: "'x' is bad.", code: 'total(x, rate, 2)' };

test.for([
  ['its line moved', { line: 9 }, 0],
  ['it moved to another file', { file: 'b' }, 0],
  ['its line was edited', { code: 'total(x, rate, 3, more)' }, 0],
  ['its line was wrapped', { code: 'x,' }, 0],
  ['a name in its message changed', { message: "'Y' is bad." }, 0],
  ['another rule', { rule: 's' }, 1],
  ['another name on an edited line', { message: "'y' is bad.", code: 'total(y, rate, 2)' }, 1],
  ['the same mistake in other code', { code: 'send(mail, x, now)' }, 1],
] as const)('%s', ([, change, count]) => {
  expect(newAmong([{ ...old, ...change }], [old])).toHaveLength(count);
});

test('a second copy of an old error is new', () => {
  expect(newAmong([old, { ...old, line: 2 }], [old])).toHaveLength(1);
});

test('however old errors move or go, exactly the added ones are new', () => {
  const word = fc.constantFrom('a', 'b', 'c d');
  const error = fc.record({ file: word, line: fc.nat(), rule: word, message: word, code: word });
  const property = fc.property(
    fc.array(fc.tuple(error, fc.boolean())),
    fc.array(error),
    (all, more) => {
      const kept = all.filter(([, stays]) => stays).map(([it]) => ({ ...it, line: it.line + 3 }));
      const added = more.map((it) => ({ ...it, rule: 'added' }));
      expect(
        newAmong(
          [...added, ...kept.toReversed()],
          all.map(([it]) => it),
        ),
      ).toEqual(added);
    },
  );
  fc.assert(property, { seed: 3, numRuns: 200 });
});
