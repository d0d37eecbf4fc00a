// The patches that GPT models write, in every agent that offers them.
import { resolve } from 'node:path';
import { attempt, readText } from '@hooks/core';
import { shellWord } from '../shell-word.ts';
import type { ToolCall } from './tools.ts';

interface Hunk {
  readonly before: string[];
  readonly after: string[];
}

interface Section {
  readonly action: string;
  readonly path: string;
  readonly hunks: Hunk[];
  movedTo?: string;
}

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to): (.+)$/;

/** What a patch does to each file, as the calls that would do the same. */
export function callsOfPatch(patch: unknown, cwd: string): ToolCall[] {
  const calls = sectionsOf(String(patch), cwd).flatMap(callsOf);
  return calls.length > 0 ? calls : [{ name: 'apply_patch', input: { patch } }];
}

export function deletionOf(path: string): ToolCall {
  return { name: 'Bash', input: { command: `rm ${shellWord(path)}` }, isImplied: true };
}

function callsOf({ action, path, hunks, movedTo }: Section): ToolCall[] {
  const textOf = (side: keyof Hunk): string => hunks.flatMap((hunk) => hunk[side]).join('\n');
  if (action === 'Delete File') return [deletionOf(path)];
  if (action === 'Add File')
    return [{ name: 'Write', input: { file_path: path, content: `${textOf('after')}\n` } }];
  const file = movedTo ?? path;
  const edit: ToolCall = {
    name: 'Edit',
    input: { file_path: file, old_string: textOf('before'), new_string: textOf('after') },
    original: () => reverted(file, hunks),
  };
  if (file === path) return [edit];
  return [{ name: 'Bash', input: { command: `mv ${shellWord(path)} ${shellWord(file)}` } }, edit];
}

function sectionsOf(patch: string, cwd: string): Section[] {
  const sections: Section[] = [];
  for (const line of patch.split(/\r?\n/)) {
    const last = sections.at(-1);
    // Among hunks, a space starts a line of context. Elsewhere it is passed over.
    const [, action, name] =
      HEADER.exec(last?.action === 'Update File' ? line.trimEnd() : line.trim()) ?? [];
    if (action && name) {
      const path = resolve(cwd, name.trim());
      if (action !== 'Move to') sections.push({ action, path, hunks: [] });
      else if (last) last.movedTo = path;
    } else if (last && !line.startsWith('***')) {
      if (line.startsWith('@@') || (last.hunks.length === 0 && line !== ''))
        last.hunks.push({ before: [], after: [] });
      if (/^[ -]/.test(line)) last.hunks.at(-1)?.before.push(line.slice(1));
      if (/^[ +]/.test(line)) last.hunks.at(-1)?.after.push(line.slice(1));
    }
  }
  return sections;
}

/** The text of a patched file as it was, if each hunk can have gone in only one place. */
function reverted(file: string, hunks: readonly Hunk[]): string | undefined {
  const current = attempt(() => readText(file));
  if (current === undefined) return undefined;
  const eol = current.includes('\r\n') ? '\r\n' : '\n';
  const linesOf = (lines: readonly string[]): string => ['', ...lines, ''].join(eol);
  let text = eol + current;
  for (const { before, after } of hunks) {
    const at = text.indexOf(linesOf(after));
    if (at < 0 || at !== text.lastIndexOf(linesOf(after))) return undefined;
    text = text.slice(0, at) + linesOf(before) + text.slice(at + linesOf(after).length);
  }
  return text.slice(eol.length);
}
