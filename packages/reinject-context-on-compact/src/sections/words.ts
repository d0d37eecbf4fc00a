import { counted } from '@hooks/core';
import type { Digest } from '../conversation/read.ts';
import { mayCorrect } from '../conversation/said.ts';
import { quoteOf, type Section } from '../section.ts';

/** So many of the latest messages come before any earlier correction. */
const LATEST = 3;
const GAP_NOTE = 'A long stretch of the transcript was not read, so some messages may be missing.';
const OMISSION_ROOM = 32;

/** The user's messages in order. The first, the latest and the corrections are the last to go. */
export function wordsOf({ messages, hasGap }: Digest): Section | undefined {
  if (messages.length === 0) return undefined;
  const quotes = messages.map(({ text }, index) => ({
    index,
    rank: rankOf(text, index, messages.length),
    quote: quoteOf(index === 0 ? "The user's first request:" : 'Later, the user wrote:', text),
  }));
  const ranked = quotes.toSorted((a, b) => a.rank - b.rank || b.index - a.index);
  const notes = hasGap ? [GAP_NOTE] : [];

  return (room) => {
    const whole = [...quotes.map(({ quote }) => quote(Infinity)), ...notes].join('\n');
    if (whole.length <= room) return whole;
    const texts = quotes.map(() => '');
    let left = room - OMISSION_ROOM - notes.join('').length - 1;
    // No long message may crowd out the others, but it gets what they leave.
    for (const isFirstRound of [true, false]) {
      for (const { index, quote } of ranked) {
        const text = texts[index] ?? '';
        if (text !== '') left += text.length + 1;
        const limit = isFirstRound ? Math.floor(room * (index === 0 ? 0.5 : 0.25)) : Infinity;
        const fitted = quote(Math.min(left - 1, limit));
        texts[index] = fitted;
        if (fitted !== '') left -= fitted.length + 1;
      }
    }
    const kept = texts.filter(Boolean);
    const omitted = texts.length - kept.length;
    const omission = omitted > 0 ? [`(${counted(omitted, 'other message')} left out)`] : [];
    return kept.length === 0 ? '' : [...kept, ...omission, ...notes].join('\n');
  };
}

function rankOf(text: string, index: number, count: number): number {
  if (index === 0) return 0;
  if (index >= count - LATEST) return 1;
  return mayCorrect(text) ? 2 : 3;
}
