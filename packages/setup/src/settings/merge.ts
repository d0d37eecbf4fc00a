import { isRecord, type HooksSettings } from '@hooks/core';
import { parse } from 'jsonc-parser';
import { areSame, handlersIn, packOf, type StoredHandler } from './handlers.ts';
import { append, nodeAt, removeAt, type JsonPath } from './json-edit.ts';
import { styleOf, type JsonStyle } from './json-style.ts';

/** The text of a settings file in which a pack has exactly these handlers. */
export function withPack(
  text: string,
  pack: string,
  hooks: HooksSettings,
  fallback: JsonStyle,
): string {
  if (areSame(handlersOf(text, pack), handlersIn(hooks))) return text;
  const style = styleOf(text, fallback);
  const start = text.trim() === '' ? `${/^\ufeff?/.exec(text)?.[0]}{}${style.eol}` : text;
  let merged = withoutPack(start, pack);
  if (!nodeAt(merged, ['hooks'])) merged = append(merged, [], {}, style, 'hooks');
  for (const [event, groups] of Object.entries(hooks)) {
    if (!nodeAt(merged, ['hooks', event])) merged = append(merged, ['hooks'], [], style, event);
    for (const group of groups) merged = append(merged, ['hooks', event], group, style);
  }
  return merged;
}

/** Takes out a pack's handlers, and the groups, events and "hooks" key that this leaves empty. */
export function withoutPack(text: string, pack: string): string {
  let rest = text;
  for (const { path } of handlersOf(text, pack).reverse()) {
    const [event, group] = path;
    const steps: [entry: JsonPath, holder: JsonPath][] = [
      [
        ['hooks', ...path],
        ['hooks', event, group, 'hooks'],
      ],
      [
        ['hooks', event, group],
        ['hooks', event],
      ],
      [['hooks', event], ['hooks']],
    ];
    const outermost = steps.find(([, holder]) => nodeAt(rest, holder)?.children?.length !== 1);
    rest = removeAt(rest, outermost?.[0] ?? ['hooks']);
  }
  return rest;
}

/** Whether two files differ only in layout, or in lists of hooks that are empty. */
export function meanTheSame(first: string, second: string): boolean {
  return meaningOf(first) === meaningOf(second);
}

function meaningOf(text: string): string {
  const { hooks, ...rest } = settingsIn(text);
  const events = Object.entries(isRecord(hooks) ? hooks : {});
  return JSON.stringify([rest, events.filter(([, groups]) => JSON.stringify(groups) !== '[]')]);
}

function handlersOf(text: string, pack: string): StoredHandler[] {
  return handlersIn(settingsIn(text)['hooks']).filter((stored) => packOf(stored) === pack);
}

function settingsIn(text: string): Record<string, unknown> {
  const value: unknown = parse(text);
  return isRecord(value) ? value : {};
}
