import { parseFlags } from '../flags.ts';
import { unknownIn, type Shell, type Status } from '../shell.ts';
import type { Input, Invocation, Word } from '../types.ts';
import { assign } from '../variables.ts';
import { splitWord, UNKNOWN, word } from '../word.ts';
import { separatorsIn } from './fields.ts';
import { lookUp } from './parameters.ts';

const cursors = new WeakMap<Input, { readonly content: Word; at: number }>();

/** A number that grows as `read` uses up an input. */
export function linesRead(input: Input | undefined): number {
  return (input && cursors.get(input)?.at) ?? 0;
}

/** The `read` builtin. `scope` has the variables set for it alone, as in `IFS= read`. */
export async function readLine(
  { args, input }: Invocation,
  shell: Shell,
  scope: Shell,
): Promise<Status> {
  const { operands, has, value } = parseFlags(args, { valued: '-a -d -i -n -N -p -t -u' });
  const names = operands.length > 0 ? operands.map(({ text }) => text) : ['REPLY'];
  const array = has('-A') ? names[0] : value('-a')?.text;
  if (!input) {
    for (const name of array ? [array] : names) assign(shell, name, [unknownIn(shell, `$${name}`)]);
    return undefined;
  }

  const cursor = cursors.get(input) ?? { content: await input.read(), at: 0 };
  cursors.set(input, cursor);
  const { content, at } = cursor;
  if (at >= content.text.length) {
    for (const name of names) assign(shell, name, [word('')]);
    return false;
  }
  const found = content.text.indexOf((value('-d')?.text ?? '\n').charAt(0) || '\0', at);
  const end = found < 0 ? content.text.length : found;
  cursor.at = end + 1;

  const ifs = operands.length > 0 || array ? lookUp('IFS', scope).values[0]?.value : '';
  const line = content.text.slice(at, end);
  const pieces = (ifs?.includes(' ') === false ? line : line.trim()).split(separatorsIn(ifs));
  const traits =
    input.kind === 'text' && array ? content : { ...content, bulk: content.bulk ?? 'loop' };
  if (array)
    assign(
      shell,
      array,
      pieces.filter((_, index) => index % 2 === 0).map((text) => word(text, traits)),
      { isArray: true },
    );
  for (const [index, name] of array ? [] : names.entries()) {
    const text = pieces
      .slice(index * 2, index === names.length - 1 ? undefined : index * 2 + 1)
      .join('');
    assign(shell, name, [word(text || (line.includes(UNKNOWN) ? UNKNOWN : ''), traits)]);
  }
  return true;
}

/** The `mapfile` builtin. */
export async function readLines({ args, input }: Invocation, shell: Shell): Promise<Status> {
  const { operands, value } = parseFlags(args, { valued: '-d -n -O -s -u -C -c' });
  const content = (await input?.read()) ?? unknownIn(shell);
  assign(
    shell,
    operands[0]?.text ?? 'MAPFILE',
    splitWord(content, (value('-d')?.text ?? '\n') || '\0'),
  );
  return true;
}
