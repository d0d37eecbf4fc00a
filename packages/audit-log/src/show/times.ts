import { timeAt } from '../store.ts';

const UNIT_SECONDS: Readonly<Record<string, number>> = {
  s: 1,
  m: 60,
  h: 3600,
  d: 86_400,
  w: 604_800,
};

/** As in `2030-01-31` and `14:30:00`. */
export function localTime(ms: number): [day: string, clock: string] {
  const shifted = timeAt(ms - new Date(ms).getTimezoneOffset() * 60_000);
  return [shifted.slice(0, 10), shifted.slice(11, 19)];
}

export function durationOf(ms: number): string {
  const seconds = Math.round(ms / 1000);
  if (seconds < 120) return `${seconds} s`;
  const minutes = Math.round(seconds / 60);
  return minutes < 120 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** A time as a person types it, in their zone unless it names one. A day includes all of itself. */
export function parseTime(flag: 'since' | 'until', text: string): string {
  const [, amount, unit = ''] = /^(\d{1,6})([smhdw])$/.exec(text) ?? [];
  const ms = amount
    ? Date.now() - Number(amount) * (UNIT_SECONDS[unit] ?? 0) * 1000
    : instantOf(flag, text);
  if (!Number.isNaN(ms)) return timeAt(ms);
  throw new Error(
    `--${flag} takes a time such as 30m, 2h, 7d, 14:30, 2030-01-31 or "2030-01-31 14:30", not "${text}".`,
  );
}

function instantOf(flag: 'since' | 'until', text: string): number {
  const [, day = localTime(Date.now())[0], clock] =
    /^(\d{4}-\d\d-\d\d)?[T ]?(\d\d?:\d\d\S*)?$/.exec(text) ?? [];
  if (clock !== undefined) return Date.parse(`${day}T${clock.replace(/^\d:/, '0$&')}`);
  return text === day ? Date.parse(`${day}T${flag === 'since' ? '00:00' : '23:59:59.999'}`) : NaN;
}
