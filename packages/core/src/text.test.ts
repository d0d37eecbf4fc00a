import { expect, test } from 'vitest';
import { escapeRegExp, firstFew } from './text.ts';

test.for([
  [[], []],
  [
    ['a', 'b'],
    ['a', 'b'],
  ],
  [
    ['a', 'b', 'c', 'd'],
    ['a', 'b', 'and 2 more'],
  ],
] as const)('the first two of %j', ([items, shown]) => {
  expect(firstFew(items, 2)).toEqual(shown);
});

test('an escaped text matches itself, whole', () => {
  const text = String.raw`^a.b*c+d?(e)[f]{1}|\d$`;
  expect(new RegExp(escapeRegExp(text)).exec(text)?.[0]).toBe(text);
});
