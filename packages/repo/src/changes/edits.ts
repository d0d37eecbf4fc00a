import { isRecord } from '@hooks/core';
import type { ToolCall } from '../transcript/tool-calls.ts';
import type { Edit } from './activity.ts';
import { lettersOf } from './content.ts';

/**
 * Whether these edits alone lead from one text to the other, formatting aside. A file's time shows
 * only its last write, so this is what reveals someone's edit that came before the agent's.
 * Undefined where the calls tell too little.
 */
export function leadsTo(
  start: number,
  edits: readonly Edit[],
  end: number,
  rewrittenByHooks: ReadonlySet<string>,
): boolean | undefined {
  let sum = start;
  // A hook may do more than format: it can drop an import or renumber a list.
  let isExcused = false;
  for (const edit of edits) {
    const { call } = edit;
    const { originalFile } = responseOf(call);
    if (foundStale(edit)) isExcused = false;
    if (typeof originalFile === 'string') {
      if (lettersOf(originalFile) !== sum && !isExcused) return false;
      [sum, isExcused] = [lettersOf(originalFile), false];
    }
    isExcused ||= rewrittenByHooks.has(call.id);
    const next = sumAfter(call, sum);
    if (next === undefined) return undefined;
    sum = next | 0;
  }
  return sum === end || (isExcused ? undefined : false);
}

/** The text is exactly what this edit wrote, so a later write to the file changed nothing. */
export function isAsLeftBy({ call }: Edit, text: string): boolean {
  const { content, old_string, new_string } = call.input;
  if (call.name === 'Write') return content === text;
  const { originalFile } = responseOf(call);
  return (
    typeof originalFile === 'string' &&
    typeof old_string === 'string' &&
    originalFile.replaceAll(old_string, () => String(new_string)) === text
  );
}

/** The client found that the file had changed since the model's last request. */
export function foundStale({ call }: Edit): boolean {
  return responseOf(call)['staleRecovered'] === true;
}

function sumAfter(call: ToolCall, sum: number): number | undefined {
  const { content, old_string, new_string, replace_all } = call.input;
  const response = responseOf(call);
  const written = response['content'] ?? content;
  if (call.name === 'Write') return typeof written === 'string' ? lettersOf(written) : undefined;

  const hunks: unknown = response['structuredPatch'];
  if (Array.isArray(hunks) && hunks.length > 0) {
    const lines = hunks
      .flatMap((hunk): unknown => (isRecord(hunk) ? hunk['lines'] : []))
      .map(String);
    const marked = (sign: string): number =>
      lettersOf(lines.filter((line) => line.startsWith(sign)).join(''));
    return sum + marked('+') - marked('-');
  }
  if (typeof old_string !== 'string' || typeof new_string !== 'string' || replace_all)
    return undefined;
  return sum + lettersOf(new_string) - lettersOf(old_string);
}

function responseOf({ result }: ToolCall): Readonly<Record<string, unknown>> {
  return isRecord(result?.response) ? result.response : {};
}
