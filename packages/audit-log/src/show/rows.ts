import { sep } from 'node:path';
import { counted } from '@hooks/core';
import type { CallEntry, Entry, Outcome, Said, Summary } from '../entries.ts';
import { clockOf, dayOf, durationOf } from './times.ts';

const OUTCOMES: Readonly<Record<Outcome, string>> = {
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
    const date = new Date(entry.time);
    const day = dayOf(date);
    const heading = day === lastDay ? [] : ['', day];
    lastDay = day;
    // Indented, so that a line of a command cannot pass for an entry.
    const body = text.replaceAll('\n', `\n${INDENT}`);
    return [...heading, `${clockOf(date)}  ${label.padEnd(LABEL_WIDTH)} ${body}`.trimEnd()];
  };
}

function rowOf(
  entry: Entry,
  shown: (path: string) => string,
): [label: string, text: string] | undefined {
  switch (entry.type) {
    case 'start':
      return [
        entry.source === 'compact'
          ? 'compacted'
          : entry.source === 'resume'
            ? 'resumed'
            : 'started',
        entry.model ?? '',
      ];
    case 'prompt':
      return ['prompt', entry.text];
    case 'tool':
      return [OUTCOMES[entry.outcome], callText(entry, shown)];
    case 'changes':
      return ['changed', entry.files.map(shown).join('\n')];
    case 'stop': {
      const lines = linesOf(entry.verdicts);
      return lines.length > 0 ? ['checks', lines.join('\n')] : undefined;
    }
    case 'end':
      return ['ended', summaryText(entry)];
    default:
      return undefined;
  }
}

function callText(call: CallEntry, shown: (path: string) => string): string {
  const {
    tool,
    input,
    agent,
    reason,
    verdicts,
    answer,
    files = [],
    doubtfulFiles = [],
    durationMs = 0,
  } = call;
  const headline = HEADLINES.map((key) => input[key]).find((value) => value !== undefined);
  const fields = (): string =>
    Object.entries(input)
      .map(([key, value]) => `${key}=${shown(value)}`)
      .join(' ');
  const subject = headline === undefined || tool.startsWith('mcp__') ? fields() : shown(headline);
  const notes = [
    ...(agent ? ['subagent'] : []),
    ...(durationMs >= 1000 ? [durationOf(durationMs)] : []),
  ];
  const others = files.filter((file) => file !== headline);
  return [
    `${tool.padEnd(5)} ${subject}${notes.length > 0 ? `  (${notes.join(', ')})` : ''}`,
    ...linesOf(verdicts).map((line) => `↳ ${line}`),
    ...(answer ? [`↳ ${ANSWERS[answer]}`] : []),
    ...(reason && !verdicts?.some(({ text }) => text === reason) ? [`↳ ${reason}`] : []),
    ...others.map((file) => `↳ changed ${shown(file)}`),
    ...doubtfulFiles.map((file) => `↳ perhaps changed ${shown(file)}`),
  ].join('\n');
}

function linesOf(verdicts: readonly Said[] = []): string[] {
  const own = verdicts.map((said) => ({ ...said, text: said.text.replace(`${said.pack}: `, '') }));
  // A stage often tells the user what it also reports.
  return own
    .filter(
      ({ pack, text }, at) =>
        own.findIndex((each) => each.pack === pack && each.text === text) === at,
    )
    .filter(({ kind }) => kind !== 'skipped')
    .map(({ pack, kind, text }) => `${pack} ${KINDS[kind] ?? kind}: ${text}`);
}

function summaryText({ prompts, calls, filesChanged, durationMs }: Summary): string {
  const total = Object.values(calls).reduce((sum, count) => sum + count, 0);
  const parts = Object.entries(OUTCOMES).flatMap(([outcome, label]) => {
    const count = calls[outcome as Outcome];
    return count && outcome !== 'ran' ? [`${count} ${label}`] : [];
  });
  const detail = parts.length > 0 ? ` (${parts.join(', ')})` : '';
  return `${counted(prompts, 'prompt')}, ${counted(total, 'tool call')}${detail}, ${counted(filesChanged, 'file')} changed, ${durationOf(durationMs)}`;
}
