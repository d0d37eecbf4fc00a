import { isRecord, pathWithin } from '@hooks/core';
import { realPathOf } from '../git/checkout.ts';
import { toolCallsOf, type ToolCall } from '../transcript/tool-calls.ts';
import { onlyReads } from './commands.ts';
import type { Ledger } from './ledger.ts';
import { noticesIn } from './notices.ts';

export interface Span {
  readonly from: number;
  readonly to: number;
}

export interface Edit extends Span {
  readonly call: ToolCall;
}

export interface Command extends Span {
  /** A shell command, or the texts that an MCP tool was given. */
  readonly command: string;
  /** The words of that tool's name. */
  readonly tool?: string;
}

export interface Tidying extends Span {
  /** People may have been editing meanwhile, so only a change of layout is taken for ours. */
  readonly onlyLayout?: boolean;
}

/** What a conversation did since the last look. */
export interface Activity {
  /** The file tools' calls by path, earliest first. */
  readonly edits: ReadonlyMap<string, readonly Edit[]>;
  readonly commands: readonly Command[];
  /** By path, the times of writes that the client noticed in files which the agent had read. */
  readonly writes: ReadonlyMap<string, readonly number[]>;
  /** The ids of the edits after which a hook, such as a formatter, rewrote the file. */
  readonly rewrittenByHooks: ReadonlySet<string>;
  readonly background: Ledger['background'];
  /** When a formatter or a commit hook was at work for us. */
  readonly tidying?: Tidying | undefined;
  /** The calls are not known, and one command that lasts the whole turn stands in for them. */
  readonly standsIn?: 'forTheAgent' | 'forAnyone';
}

export interface ActivityOptions {
  readonly since: number;
  readonly background?: Ledger['background'];
  /** The prompt, which may tell of a background command's end before the transcript does. */
  readonly prompt?: string | undefined;
  /** The conversation may be in the middle of a call. */
  readonly live?: boolean;
  readonly limitBytes?: number | undefined;
}

const FILE_TOOLS = new Set(['Edit', 'MultiEdit', 'Write', 'NotebookEdit']);
const SHELL_TOOLS = new Set(['Bash', 'PowerShell']);
const READING_TOOL = /^(?:describe|fetch|find|get|list|query|read|search|show|view)(?![a-z])/;
/** The client's limit for one command. What runs longer is a server or a watcher, beside which people edit. */
export const LONGEST_COMMAND_MS = 600_000;

export function noActivity(background: Ledger['background'] = []): Activity {
  return {
    edits: new Map(),
    commands: [],
    writes: new Map(),
    rewrittenByHooks: new Set(),
    background,
  };
}

export function activityIn(transcript: string, root: string, options: ActivityOptions): Activity {
  const calls = [...toolCallsOf(transcript, options)].toSorted((a, b) => a.askedAt - b.askedAt);
  const notesStarts = calls.some(({ startedAt }) => startedAt !== undefined);
  const edits = new Map<string, Edit[]>();
  const commands: Command[] = [];
  const background = [...(options.background ?? [])];

  for (const call of calls) {
    const { id, name, input, result, startedAt, agentId } = call;
    const from = startedAt ?? call.askedAt;
    const file = input['file_path'] ?? input['notebook_path'];
    const { command } = input;
    if (!result && !options.live && agentId === undefined) continue;
    const to = result?.at ?? Math.min(Date.now(), from + LONGEST_COMMAND_MS);
    const hasNoStart = notesStarts && startedAt === undefined && agentId === undefined;

    if (FILE_TOOLS.has(name) && typeof file === 'string' && !result?.isError) {
      const path = pathWithin(root, realPathOf(file));
      if (path !== undefined) append(edits, path, { from, to, call });
    } else if (SHELL_TOOLS.has(name) && typeof command === 'string') {
      if (hasNoStart || onlyReads(command) || wasRefused(call)) continue;
      commands.push({ from, to, command });
      if (wentToBackground(call)) background.push({ id, from, command });
    } else if (name.startsWith('mcp__') && !hasNoStart && !wasRefused(call)) {
      const tool = name.replace(/.*__/, '').replace(/[_-]/g, ' ');
      if (!READING_TOOL.test(tool)) commands.push({ from, to, tool, command: textsIn(input) });
    }
  }
  if (edits.size + commands.length + background.length === 0) return noActivity();

  const { noticed, ended, rewrittenByHooks } = noticesIn(transcript, options);
  const writes = new Map<string, number[]>();
  for (const { file, at } of noticed) {
    const path = pathWithin(root, realPathOf(file));
    if (path !== undefined) append(writes, path, at);
  }
  const running = background.filter(({ id, from, command }) => {
    const end = ended.get(id);
    if (end?.byItself && end.at - from < LONGEST_COMMAND_MS)
      commands.push({ from, to: end.at, command });
    return !end && Date.now() - from < LONGEST_COMMAND_MS;
  });
  return { edits, commands, writes, rewrittenByHooks, background: running };
}

export function isIdle({ edits, commands }: Activity): boolean {
  return edits.size === 0 && commands.length === 0;
}

function wasRefused({ result }: ToolCall): boolean {
  const permission = result?.record['permissionDecision'];
  return result?.isError === true && isRecord(permission) && permission['decision'] !== 'accept';
}

function textsIn(value: unknown): string {
  if (typeof value === 'string') return value;
  return typeof value === 'object' && value ? Object.values(value).map(textsIn).join(' ') : '';
}

function wentToBackground({ input, result }: ToolCall): boolean {
  const response = result?.response;
  return (
    input['run_in_background'] === true || (isRecord(response) && 'backgroundTaskId' in response)
  );
}

function append<Value>(lists: Map<string, Value[]>, key: string, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}
