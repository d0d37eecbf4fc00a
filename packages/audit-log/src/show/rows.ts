import { sep } from 'node:path';
import { counted } from '@hooks/core';
import type { CallEntry, Entry, EntryOf } from '../entries.ts';
import { durationOf, localTime } from './times.ts';

const OUTCOMES: Readonly<Record<CallEntry['outcome'], string>> = {
  ran: 'ran',
  failed: 'failed',
  interrupted: 'stopped',
  'never-ran': 'never ran',
  asked: 'no result',
};

const KINDS: Readonly<Record<string, string>> = {
  ask: 'asked',
  deny: 'refused',
  block: 'objected',
  keepWorking: 'sent Claude back',
  tellModel: 'told Claude',
  tellUser: 'told you',
  error: 'failed',
};

const STARTS: Readonly<Record<string, string>> = { compact: 'compacted', resume: 'resumed' };
const ANSWERS = { yes: 'you said yes', no: 'you said no, or could not be asked' };

/** The one field that says what a call does, where it has one. */
const HEADLINES = ['command', 'file_path', 'notebook_path', 'url', 'subject', 'description'];

const LABEL_WIDTH = 10;
const INDENT = ' '.repeat('00:00:00  '.length + LABEL_WIDTH + 1);

/** Gives a function that turns each entry into its lines, with a heading for each new day. */
export function rowWriter(root: string): (entry: Entry) => string[] {
  const shown = (path: string): string =>
    path.startsWith(root + sep) ? path.slice(root.length + 1) : path;
  let lastDay = '';
  return (entry) => {
    const [label, text] = rowOf(entry, shown) ?? [];
    if (label === undefined || text === undefined) return [];
    const [day, clock] = localTime(Date.parse(entry.time) || 0);
    const heading = day === lastDay ? [] : ['', day];
    lastDay = day;
    // Indented, so that a line of a command cannot pass for an entry.
    const body = text.replaceAll('\n', `\n${INDENT}`);
    return [...heading, `${clock}  ${label.padEnd(LABEL_WIDTH)} ${body}`.trimEnd()];
  };
}

function rowOf(entry: Entry, shown: (path: string) => string): [string, string] | undefined {
  if (entry.type === 'start') return [STARTS[entry.source] ?? 'started', entry.model ?? ''];
  if (entry.type === 'prompt') return ['prompt', entry.text];
  if (entry.type === 'tool') return [OUTCOMES[entry.outcome], callText(entry, shown)];
  if (entry.type === 'changes') return ['changed', entry.files.map(shown).join('\n')];
  if (entry.type === 'end') return ['ended', summaryText(entry)];
  const checks = entry.type === 'stop' ? linesOf(entry.verdicts).join('\n') : '';
  return checks ? ['checks', checks] : undefined;
}

function callText(call: CallEntry, shown: (path: string) => string): string {
  const { tool, input, agent, reason, verdicts, answer, durationMs = 0 } = call;
  const headline = HEADLINES.map((key) => input[key]).find((value) => value !== undefined);
  const fields = Object.entries(input).map(([key, value]) => `${key}=${shown(value)}`);
  const subject =
    headline === undefined || tool.startsWith('mcp__') ? fields.join(' ') : shown(headline);
  const notes = [agent && 'subagent', durationMs >= 1000 && durationOf(durationMs)].filter(Boolean);
  const details = [
    ...linesOf(verdicts),
    answer && ANSWERS[answer],
    !verdicts?.some(({ text }) => text === reason) && reason,
    ...(call.files ?? []).map((file) => file !== headline && `changed ${shown(file)}`),
    ...(call.doubtfulFiles ?? []).map((file) => `perhaps changed ${shown(file)}`),
  ];
  const first = `${tool.padEnd(5)} ${subject}${notes.length > 0 ? `  (${notes.join(', ')})` : ''}`;
  return [first, ...details].filter(Boolean).join('\n↳ ');
}

function linesOf(verdicts: CallEntry['verdicts'] = []): string[] {
  const own = verdicts.map((said) => ({ ...said, text: said.text.replace(`${said.pack}: `, '') }));
  // A stage often tells the user what it also reports.
  return own
    .filter((it) => own.find(({ pack, text }) => pack === it.pack && text === it.text) === it)
    .filter(({ kind }) => kind !== 'skipped')
    .map(({ pack, kind, text }) => `${pack} ${KINDS[kind] ?? kind}: ${text}`);
}

function summaryText({ prompts, calls, filesChanged, durationMs }: EntryOf<'end'>): string {
  const total = Object.values(calls).reduce((sum, count) => sum + count, 0);
  const parts = Object.entries(OUTCOMES).flatMap(([outcome, label]) => {
    const count = calls[outcome];
    return count && outcome !== 'ran' ? [`${count} ${label}`] : [];
  });
  const detail = parts.length > 0 ? ` (${parts.join(', ')})` : '';
  return `${counted(prompts, 'prompt')}, ${counted(total, 'tool call')}${detail}, ${counted(filesChanged, 'file')} changed, ${durationOf(durationMs)}`;
}
