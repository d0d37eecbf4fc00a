import { escapeRegExp } from '@hooks/core';
import type { Entry } from '../entries.ts';

export interface Filter {
  readonly since?: string;
  readonly until?: string;
  readonly tools: readonly string[];
  readonly text?: string;
}

/** A quick test of a stored line, which spares the parsing of most that cannot match. */
export function lineTestOf({ since, tools, text }: Filter): (line: string) => boolean {
  const tool = tools.length > 0 && new RegExp(`"tool":"${toolPattern(tools)}"`, 'i');
  const words =
    text !== undefined && new RegExp(escapeRegExp(JSON.stringify(text).slice(1, -1)), 'i');
  const timeStart = '{"v":1,"time":"'.length;
  return (line) =>
    (since === undefined || line.slice(timeStart, timeStart + since.length) >= since) &&
    (!tool || tool.test(line)) &&
    (!words || words.test(line));
}

export function entryTestOf({ until, tools, text }: Filter): (entry: Entry) => boolean {
  const tool = tools.length > 0 && new RegExp(`^${toolPattern(tools)}$`, 'i');
  const words = text !== undefined && new RegExp(escapeRegExp(text), 'i');
  return (entry) =>
    (until === undefined || entry.time <= until) &&
    (!tool || (entry.type === 'tool' && tool.test(entry.tool))) &&
    (!words || textsOf(entry).some((field) => words.test(field)));
}

function textsOf(entry: Entry): readonly string[] {
  if (entry.type === 'prompt') return [entry.text];
  if (entry.type === 'changes') return entry.files;
  const said =
    'verdicts' in entry ? (entry.verdicts ?? []).flatMap(({ pack, text }) => [pack, text]) : [];
  if (entry.type !== 'tool') return said;
  return [
    ...said,
    entry.tool,
    entry.reason ?? '',
    ...Object.values(entry.input),
    ...(entry.files ?? []),
  ];
}

function toolPattern(tools: readonly string[]): string {
  return `(?:${tools.map((tool) => tool.split('*').map(escapeRegExp).join('[^"]*')).join('|')})`;
}
