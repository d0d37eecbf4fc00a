import { redactSecrets, shorten, type Context } from '@hooks/core';

export interface Conversation {
  readonly session_id: string;
  readonly transcript_path: string;
  readonly cwd: string;
}

export type Project = Pick<Context, 'projectDir' | 'dryRun' | 'env' | 'running' | 'once'>;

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
  const [head, body] = [
    redactSecrets(heading),
    redactSecrets(text).replaceAll('\r\n', '\n').trim(),
  ];
  const framed = (inside: string): string => `${head}\n"""\n${inside}\n"""`;
  return (room) => {
    const space = room - framed('').length;
    return space < Math.min(body.length, MIN_EXCERPT) ? '' : framed(excerpt(body, space));
  };
}

/** Leaves out the middle, since a long request often ends with its conditions. */
export function excerpt(text: string, length: number): string {
  if (text.length <= length) return text;
  const gap = ' [… cut …] ';
  const tail = Math.floor((length - gap.length) / 3);
  const head = text.slice(0, length - gap.length - tail).replace(/[\ud800-\udbff]$/, '');
  return head + gap + text.slice(-tail).replace(/^[\udc00-\udfff]/, '');
}
