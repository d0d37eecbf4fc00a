import { matcher } from '@hooks/shell';

/** A test for one word, in which `|` separates choices and `*` stands for any text. */
export function wordTest(pattern: string): (text: string) => boolean {
  const choices = pattern.split('|').map((choice) => choice.trim());
  if (choices.includes('')) throw new Error('a "|" needs a word on each side, and no spaces');
  const wild = choices
    .filter((choice) => choice.includes('*'))
    .map((choice) => matcher(choice.replace(/[\\?[(]/g, '\\$&')));
  return (text) => choices.includes(text) || wild.some((test) => test(text));
}
