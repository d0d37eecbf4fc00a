import { createSandbox } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { failuresIn } from '../src/failures/read-log.ts';
import { sentBack } from '../src/messages.ts';

const box = createSandbox();
function read(text: string) {
  box.write({ log: text });
  return failuresIn(box.path('log'), 'Exit code 1');
}
const idsOf = (text: string) => read(text).map(({ id }) => id);

test('finds a coloured failure with CRLF in the middle of much noise', () => {
  const noise = 'compiling a module\r\n'.repeat(50_000);
  const failure = '\u001b[31m FAIL \u001b[0m a.test.ts > 合计\r\nError: no\r\n⎯⎯\r\n';
  expect(read(noise + failure + noise)).toMatchObject([
    { name: 'a.test.ts > 合计', message: '  Error: no' },
  ]);
});

test("an unknown tool's output gives its error lines and its end", () => {
  const log = `[ERROR] CartTest.adds:12 expected 4\n${'working\n'.repeat(99)}0 errors\nbye\n`;
  expect(read(log)).toMatchObject([
    { name: '[ERROR] CartTest.adds:12 expected 4' },
    { name: 'Exit code 1', message: expect.stringContaining('bye') },
  ]);
});

test.for([
  [
    "a.ts(3,1): error TS2304: Cannot find name 'x'.",
    "a.ts(9,5): error TS2304: Cannot find name 'x'.",
    true,
  ],
  [
    "a.ts(3,1): error TS2304: Cannot find name 'x'.",
    "a.ts(3,1): error TS2304: Cannot find name 'y'.",
    false,
  ],
  ['Error: no database (12.5 s)', 'Error: no database (3 s)', true],
  ['too slow', 'too large', false],
  ['not ok 1 - case 1', 'not ok 7 - case 1', true],
  ['not ok 1 - case 1', 'not ok 1 - case 2', false],
  ['FAIL a.js\n  ● adds', 'FAIL b.js\n  ● adds', false],
] as const)('%j and %j are the same failure: %s', ([first, second, same]) => {
  expect(idsOf(first).join() === idsOf(second).join()).toBe(same);
});

test('with no time left it still reads the end of a log', () => {
  box.write({ log: `${'working\n'.repeat(20_000)}not ok 1 - cart\n` });
  expect(failuresIn(box.path('log'), 'Exit code 1', 0)).toMatchObject([{ name: 'cart' }]);
});

test('a secret is removed before its line is cut', () => {
  const token = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
  expect(JSON.stringify(read(`not ok 1 - a\n  ${'x'.repeat(220)} ${token}`))).not.toContain('ghp_');
});

test('any log gives a failure, and a report that fits', () => {
  const starts = ['not ok 1 - ', '  ● ', ' FAIL  ', '--- FAIL: ', '___ a ___', 'E  ', '    ', ''];
  const line = fc.tuple(fc.constantFrom(...starts), fc.string({ unit: 'binary', size: 'medium' }));
  const fits = (lines: [string, string][]) => {
    const failures = read(lines.map((parts) => parts.join('')).join('\n'));
    const report = sentBack([{ label: 'x', outcome: 'failed', log: '/log', failures }], 1, 5);
    return failures.length > 0 && report.length < 4000 && report.includes('Full log: /log');
  };
  fc.assert(fc.property(fc.array(line, { size: 'medium' }), fits), { seed: 1, numRuns: 100 });
});

test("Maven's advice is no failure", () => {
  const log = `[INFO] BUILD FAILURE
[ERROR] Failed to execute goal resources
[ERROR] 
[ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
[ERROR] Re-run Maven using the -X switch to enable full debug logging.`;
  expect(read(log).map(({ name }) => name)).toEqual([
    '[ERROR] Failed to execute goal resources',
    'Exit code 1',
  ]);
});
