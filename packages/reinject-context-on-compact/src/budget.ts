import { redactSecrets, shorten } from '@hooks/core';
import { shareOut, type Section } from './section.ts';

export interface Part {
  readonly name: string;
  readonly share: number;
  readonly section: Section;
}

const LEAD = 'Facts from before the conversation was compacted:';
const GAP = '\n\n';
/** The client's cap of 10,000 counts the JSON around the text, escapes included. */
const MAX_JSON_LENGTH = 9850;

/** Joins the parts, which come most important first, and says what had to be cut. */
export function withinBudget(parts: readonly Part[], budget: number): string {
  if (parts.length === 0) return '';
  const whole = parts.map(({ section }) => section(Infinity));
  let text = [LEAD, ...whole].join(GAP);
  for (let room = budget; text.length > budget || !fitsClient(text); room *= 0.95) {
    const noteRoom = Math.min(room / 4, 200);
    const texts = shareOut(parts, Math.floor(room - LEAD.length - noteRoom - GAP.length), GAP);
    const cuts = parts.flatMap(({ name }, index) => {
      if (texts[index] === whole[index]) return [];
      return texts[index] ? [`part of ${name}`] : [name];
    });
    const note = shorten(redactSecrets(`Cut to fit: ${cuts.join(', ')}.`), Math.floor(noteRoom));
    text = [LEAD, ...texts.filter(Boolean), note].join(GAP);
  }
  return text;
}

function fitsClient(text: string): boolean {
  return JSON.stringify(text).length <= MAX_JSON_LENGTH;
}
