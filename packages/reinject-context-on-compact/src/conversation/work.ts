import { valueIn, type Window } from './window.ts';

/** The traces of Claude's work on files. */
export interface Work {
  /** What its file tools wrote, latest last. */
  written: string[];
  /** When its commands and subagents ran. */
  spans: [from: number, to: number][];
}

export const WORKING_CALL =
  /"id":"([\w-]+)","name":"(?:Bash|PowerShell|Agent|Task|((?:Multi|Notebook)?Edit|Write))"/;
const PATH = /"(?:file|notebook)_path":("(?:[^"\\]|\\.)*")/;
const MAX_KEPT = 2000;
const RESULT_REACH = 2 ** 20;

/** Notes the call on this line of the window, if it is one that can change files. */
export function noteWork(work: Work, window: Window, line: string, end: number): boolean {
  const [, id, fileTool] = WORKING_CALL.exec(line) ?? [];
  if (id === undefined) return false;
  const result = window.lineAfter(end, `"tool_use_id":"${id}"`, RESULT_REACH);
  if (result === undefined) return true;
  if (!fileTool) work.spans.push([timeIn(line), timeIn(result)]);
  else if (!result.includes('"is_error":true')) {
    const path = valueIn(PATH.exec(line)?.[1] ?? '');
    if (typeof path === 'string') work.written.push(path);
  }
  return true;
}

export function trimWork(work: Work): void {
  work.written = [...new Set(work.written.reverse())].slice(0, MAX_KEPT).reverse();
  work.spans = work.spans.slice(-MAX_KEPT);
}

function timeIn(line: string): number {
  const start = line.lastIndexOf('"timestamp":"') + '"timestamp":"'.length;
  return Date.parse(line.slice(start, line.indexOf('"', start)));
}
