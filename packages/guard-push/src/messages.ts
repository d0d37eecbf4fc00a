import { firstFew } from '@hooks/core';
import { UNKNOWN } from '@hooks/shell';
import type { Update } from './push/predict.ts';

const SHOWN_ITEMS = 5;

export function shown(text: string): string {
  return text.replaceAll(UNKNOWN, '…');
}

export function listed(items: readonly string[]): string {
  return firstFew(items, SHOWN_ITEMS).join(', ');
}

/** Such as `main, tag v1 on origin`. */
export function placesOf(updates: readonly Update[], remote: string): string {
  const names = updates.map(({ ref }) =>
    ref.replace(/^refs\/heads\//, '').replace(/^refs\/tags\//, 'tag '),
  );
  const withoutLogin = remote.replace(/\/\/[^/]*@/, '//');
  return `${listed([...new Set(names)])} on ${withoutLogin}`;
}

export function summaryOf(update: Update, remote: string): string {
  return shown(`${placesOf([update], remote)} (${update.kind})`);
}
