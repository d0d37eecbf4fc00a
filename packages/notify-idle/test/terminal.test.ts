import fc from 'fast-check';
import { expect, test } from 'vitest';
import { terminalSequence } from '../src/local/terminal.ts';
import { oneLine } from '../src/text.ts';

const readable = (sequence) =>
  sequence
    .replaceAll('\u001b', '␛')
    .replaceAll('\u0007', '␇')
    .replaceAll(`i=${process.pid}`, 'i=1');

test.for([
  [{ TERM_PROGRAM: 'iTerm.app' }, '␛]9;T: a;b␇'],
  [{ TERM: 'xterm-256color', LC_TERMINAL: 'iTerm2' }, '␛]9;T: a;b␇'],
  [{ TERM: 'xterm-kitty' }, '␛]99;i=1:d=0;T␇␛]99;i=1:p=body;a;b␇'],
  [{ TERM: 'xterm-ghostty' }, '␛]777;notify;T;a；b␇'],
  [{ TERM_PROGRAM: 'tmux', TMUX: '1', KONSOLE_VERSION: '1' }, '␛]777;notify;T;a；b␇␇'],
  [{ TERM_PROGRAM: 'vscode', KITTY_WINDOW_ID: '1' }, '␇'],
  [{ WT_SESSION: '1' }, '␇'],
  [{ TERM: 'xterm-256color' }, '␛]9;T: a;b␇␇'],
])('%j', ([env, sequence]) => {
  expect(readable(terminalSequence('T', 'a;b', env))).toBe(sequence);
});

test('no text ends the sequence early or starts another', () => {
  const anyText = fc.string({
    unit: fc
      .oneof(fc.integer({ min: 0, max: 0xa0 }), fc.nat(0xd7ff))
      .map((code) => String.fromCharCode(code)),
  });
  fc.assert(
    fc.property(anyText, (text) => {
      const sequence = terminalSequence('T', oneLine(text), { TERM: 'foot' });
      expect(sequence.match(/\p{Cc}/gu)).toEqual(['\u001b', '\u0007']);
      expect(sequence.split(';')).toHaveLength(4);
    }),
    { seed: 1, numRuns: 500 },
  );
});
