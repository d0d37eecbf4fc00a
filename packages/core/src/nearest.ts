import { closestMatch } from 'leven';

/** The candidate that a misspelt word most likely meant, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const lowered = candidates.map((candidate) => candidate.toLowerCase());
  const wanted = word.toLowerCase();
  const match =
    closestMatch(wanted, lowered, { maxDistance: Math.max(2, Math.floor(word.length / 3)) }) ??
    lowered.find((candidate) => wanted.length > 2 && candidate.includes(wanted));
  return match === undefined ? undefined : candidates[lowered.indexOf(match)];
}
