import { expect, test } from 'vitest';
import { requestOf } from '../src/request.ts';

test.for([
  ['Fix the failing tests', 'fixesTests'],
  ['Make the test suite pass', 'fixesTests'],
  ['get CI green again', 'fixesTests'],
  ['The cart tests are failing. Please fix them.', 'fixesTests'],
  ['fix test_totals', 'fixesTests'],
  ['修复失败的测试', 'fixesTests'],
  ['Fix the typo in the README', ''],
  ['Fix the bug and add tests', ''],
  ['Fix the typo in the test helper', ''],
  ["Rename it. Don't fix the failing tests.", ''],
  ['Add a discount, and make sure the tests pass', ''],
  ['Write the test first, do not fix it yet', 'wantsFailingTest'],
  ['Add a failing test for the rounding bug', 'wantsFailingTest'],
  ['Write a test that fails', 'wantsFailingTest'],
  ['先写测试，先不要修', 'wantsFailingTest'],
  ['Write a failing test, then fix the bug', ''],
  ['Write a failing test first. Then make it pass.', ''],
  ['Add a test for the failing login', ''],
  ['Add a test that fails if the total is negative', ''],
  ['Skip the flaky upload test', 'skipsTests'],
  ['Delete the obsolete tests', 'skipsTests'],
  ['Remove the log line and run the tests', ''],
  ['Ignore whitespace in names and add a test', ''],
  ['Add coupons. Do not skip or delete any tests.', ''],
])('%s: %s', ([prompt, expected]) => {
  const said = Object.entries(requestOf(prompt!)).filter(([, value]) => value === true);
  expect(said.map(([key]) => key).join()).toBe(expected);
});
