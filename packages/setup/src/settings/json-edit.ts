// Edits that touch nothing but the entry itself, so that removing one undoes adding it.
// jsonc-parser's own `modify` lays out the neighbouring lines anew.
import { parseTree, type Node } from 'jsonc-parser';
import { layOut, type JsonStyle } from './json-style.ts';

export type JsonPath = readonly (string | number)[];

/** The value at a path. Of two equal keys the last counts, as for JSON.parse. */
export function nodeAt(text: string, path: JsonPath): Node | undefined {
  let node = parseTree(text);
  for (const step of path) {
    node =
      typeof step === 'number'
        ? node?.children?.[step]
        : node?.children?.findLast((entry) => entry.children?.[0]?.value === step)?.children?.[1];
  }
  return node;
}

/** Adds a last item to the array at `path`, or with a key, a last entry to the object there. */
export function append(
  text: string,
  path: JsonPath,
  value: unknown,
  style: JsonStyle,
  key?: string,
): string {
  const container = existingNode(text, path);
  const lead = key === undefined ? '' : `${JSON.stringify(key)}: `;
  const last = container.children?.at(-1);
  if (last) {
    const gap = text.slice(text.slice(0, last.offset).trimEnd().length, last.offset);
    const margin = marginAt(text, last.offset);
    const entry = gap.includes('\n') ? layOut(value, style, margin) : JSON.stringify(value);
    return splice(text, endOf(last), endOf(last), `,${gap}${lead}${entry}`);
  }
  const margin = marginAt(text, container.offset);
  const inner = margin + style.indent;
  const lines = ['', inner + lead + layOut(value, style, inner), margin];
  return splice(text, container.offset + 1, endOf(container) - 1, lines.join(style.eol));
}

export function replaceAt(text: string, path: JsonPath, value: unknown, style: JsonStyle): string {
  const node = existingNode(text, path);
  return splice(text, node.offset, endOf(node), layOut(value, style, marginAt(text, node.offset)));
}

export function removeAt(text: string, path: JsonPath): string {
  const container = existingNode(text, path.slice(0, -1));
  const value = existingNode(text, path);
  const entries = container.children ?? [];
  const index = entries.findIndex((entry) => endOf(entry) === endOf(value));
  const [previous, entry = value, next] = [entries[index - 1], entries[index], entries[index + 1]];
  if (previous) return splice(text, endOf(previous), endOf(entry), '');
  if (next) return splice(text, entry.offset, next.offset, '');
  return splice(text, container.offset + 1, endOf(container) - 1, '');
}

function existingNode(text: string, path: JsonPath): Node {
  const node = nodeAt(text, path);
  if (!node) throw new Error(`nothing at ${path.join('.')}`);
  return node;
}

function marginAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', offset) + 1, offset))?.[0] ?? '';
}

function endOf({ offset, length }: Node): number {
  return offset + length;
}

function splice(text: string, start: number, end: number, insert: string): string {
  return text.slice(0, start) + insert + text.slice(end);
}
