import { basename, dirname } from 'node:path';
import { attempt, isRecord, readText, type InputOf } from '@hooks/core';
import { git } from '@hooks/repo';

/** What a file held before a file tool's call: empty for a new file, undefined if that is not known. */
export async function replacedText(
  call: InputOf<'afterWrite'>,
  file: string,
): Promise<string | undefined> {
  const { type, originalFile } = isRecord(call.tool_response) ? call.tool_response : {};
  if (type === 'create') return '';
  if (typeof originalFile === 'string') return originalFile;

  // The client does not always send the earlier text.
  if (call.tool_name === 'Edit') {
    const { old_string, new_string } = call.tool_input;
    const parts = attempt(() => readText(file))?.split(new_string);
    return new_string && parts?.length === 2 ? parts.join(old_string) : undefined;
  }
  const committed = await git(dirname(file), ['cat-file', 'blob', `HEAD:./${basename(file)}`]);
  if (committed.ok) return committed.stdout;
  return type === undefined ? '' : undefined;
}
