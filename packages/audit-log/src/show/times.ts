import { DAY_MS } from '@hooks/core';
import { timeAt } from '../entries.ts';

const UNIT_MS: Readonly<Record<string, number>> = {
  s: 1000,
  m: 60_000,
  h: 3_600_000,
  d: DAY_MS,
  w: 7 * DAY_MS,
};

const twoDigits = (value: number): string => String(value).padStart(2, '0');

export function dayOf(date: Date): string {
  return `${date.getFullYear()}-${twoDigits(date.getMonth() + 1)}-${twoDigits(date.getDate())}`;
}

export function clockOf(date: Date): string {
  return [date.getHours(), date.getMinutes(), date.getSeconds()].map(twoDigits).join(':');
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
  const ms = amount ? Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0) : instantOf(flag, text);
  if (!Number.isNaN(ms)) return timeAt(ms);
  throw new Error(
    `--${flag} takes a time such as 30m, 2h, 7d, 14:30, 2030-01-31 or "2030-01-31 14:30", not "${text}".`,
  );
}

function instantOf(flag: 'since' | 'until', text: string): number {
  const [, day = dayOf(new Date()), clock] =
    /^(\d{4}-\d\d-\d\d)?[T ]?(\d\d?:\d\d\S*)?$/.exec(text) ?? [];
  if (clock !== undefined) return Date.parse(`${day}T${clock.replace(/^\d:/, '0$&')}`);
  return text === day ? Date.parse(`${day}T${flag === 'since' ? '00:00' : '23:59:59.999'}`) : NaN;
}
