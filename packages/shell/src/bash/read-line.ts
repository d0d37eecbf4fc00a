import { parseFlags } from '../flags.ts';
import type { Shell, Status } from '../shell.ts';
import type { Input, Invocation, Word } from '../types.ts';
import { splitWord, textsOf, UNKNOWN, word } from '../word.ts';
import { separatorsIn } from './fields.ts';

const cursors = new WeakMap<Input, { readonly content: Word; at: number }>();

/** A number that grows as `read` uses up an input. */
export function linesRead(input: Input | undefined): number {
  return (input && cursors.get(input)?.at) ?? 0;
}

/** The `read` builtin. */
export async function readLine({ args, input, env }: Invocation, shell: Shell): Promise<Status> {
  const { operands, has, value } = parseFlags(args, { valued: '-a -d -i -n -N -p -t -u' });
  const names = operands.length > 0 ? textsOf(operands) : ['REPLY'];
  const array = has('-A') ? names[0] : value('-a')?.text;
  if (!input) {
    for (const name of array ? [array] : names) shell.assign(name, [shell.unknown(`$${name}`)]);
    return undefined;
  }

  const cursor = cursors.get(input) ?? { content: await input.read(), at: 0 };
  cursors.set(input, cursor);
  const { content, at } = cursor;
  const end = content.text.indexOf((value('-d')?.text ?? '\n').charAt(0) || '\0', at);
  const line = content.text.slice(at, end < 0 ? undefined : end);
  if (at >= content.text.length) {
    for (const name of names) shell.assign(name, [word('')]);
    return false;
  }
  cursor.at += line.length + 1;

  const ifs = operands[0] || array ? (env.get('IFS') ?? shell.get('IFS')?.values[0])?.value : '';
  // Fields and separators, by turns.
  const pieces = (ifs?.includes(' ') === false ? line : line.trim()).split(separatorsIn(ifs));
  const isList = input.kind !== 'text' || !array;
  const traits = isList ? { ...content, bulk: content.bulk ?? 'loop' } : content;
  const fields = pieces.flatMap((text, index) => (index % 2 === 0 ? word(text, traits) : []));
  if (array) shell.assign(array, fields, { isArray: true });
  for (const [index, name] of array ? [] : names.entries()) {
    const text = index === names.length - 1 ? pieces.slice(index * 2).join('') : pieces[index * 2];
    shell.assign(name, [word(text || (line.includes(UNKNOWN) ? UNKNOWN : ''), traits)]);
  }
  return true;
}

/** The `mapfile` builtin. */
export async function readLines({ args, input }: Invocation, shell: Shell): Promise<Status> {
  const { operands, value } = parseFlags(args, { valued: '-d -n -O -s -u -C -c' });
  const content = (await input?.read()) ?? shell.unknown();
  const lines = splitWord(content, (value('-d')?.text ?? '\n') || '\0');
  shell.assign(operands[0]?.text ?? 'MAPFILE', lines);
  return true;
}
