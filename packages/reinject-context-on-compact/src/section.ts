import { redactSecrets, shorten, type InputOf } from '@hooks/core';

export type Conversation = Pick<InputOf<'afterCompact'>, 'session_id' | 'transcript_path' | 'cwd'>;

/** Gives its text, without secrets, in at most `room` characters. It is empty if that is too little. */
export type Section = (room: number) => string;

const MIN_EXCERPT = 60;

/** A heading and items, of which the first are kept. */
export function listOf(heading: string, items: readonly string[] = []): Section {
  const lines = items.slice(0, 500).map((item) => `- ${shorten(redactSecrets(item), 300)}`);
  const head = redactSecrets(heading);
  return (room) => {
    let best = items.length === 0 && head.length <= room ? head : '';
    let text = head;
    for (const [index, line] of lines.entries()) {
      text += `\n${line}`;
      if (text.length > room) break;
      const rest = items.length - index - 1;
      const whole = rest > 0 ? `${text}\n- and ${rest} more` : text;
      if (whole.length <= room) best = whole;
    }
    return best;
  };
}

/** A heading, and someone else's text set apart below it. */
export function quoteOf(heading: string, text: string): Section {
  const head = redactSecrets(heading);
  const body = redactSecrets(text).replaceAll('\r\n', '\n').trim();
  const framed = (inside: string): string => `${head}\n"""\n${inside}\n"""`;
  return (room) => {
    const space = room - framed('').length;
    return space < Math.min(body.length, MIN_EXCERPT) ? '' : framed(excerpt(body, space));
  };
}

/** Each part first gets its share of the room, and then what is left over goes to them in order. */
export function shareOut(
  parts: readonly { share: number; section: Section }[],
  room: number,
  gap: string,
): string[] {
  const texts = parts.map(() => '');
  const costOf = (text = ''): number => (text === '' ? 0 : text.length + gap.length);
  let left = room;
  for (const isFirstRound of [true, false]) {
    for (const [index, { share, section }] of parts.entries()) {
      left += costOf(texts[index]);
      texts[index] = section(
        Math.min(left, isFirstRound ? Math.floor(room * share) : Infinity) - gap.length,
      );
      left -= costOf(texts[index]);
    }
  }
  return texts;
}

/** Leaves out the middle, since a long request often ends with its conditions. */
export function excerpt(text: string, length: number): string {
  if (text.length <= length) return text;
  const gap = ' [… cut …] ';
  const tail = Math.floor((length - gap.length) / 3);
  const head = text.slice(0, length - gap.length - tail).replace(/[\ud800-\udbff]$/, '');
  return head + gap + text.slice(-tail).replace(/^[\udc00-\udfff]/, '');
}
