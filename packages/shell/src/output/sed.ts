import { posixRegExp } from '../bash/pattern.ts';
import { parseFlags } from '../flags.ts';
import type { Flags } from '../types.ts';
import { among, joinWords, word } from '../word.ts';

const ADDRESS = String.raw`(?:\/(?<within>(?:[^/\\]|\\.)+)\/|(?<first>\d+)(?:,(?<last>\d+))?)?\s*(?<not>!)?`;
const PART = String.raw`(?:\\.|(?!\k<bar>)[^\\\n])*`;
const SUBSTITUTE = String.raw`s(?<bar>[^\w\s\\])(?<from>${PART})\k<bar>(?<to>${PART})\k<bar>(?<mode>[gpiI]*)`;
const COMMAND = String.raw`\s*${ADDRESS}\s*(?:(?<verb>[dp])|${SUBSTITUTE})\s*(?:[;\n]|$)`;

/** Changes a line, or with undefined deletes it. */
type Command = (line: string, number: number, print: (line: string) => void) => string | undefined;

/** A script of `s`, `d` and `p` commands. Any other is not known. */
export function sed(lines: string[], given: Flags): string[] | undefined {
  const { flags, operands, has, values } = given;
  if (flags.some(({ name }) => !among('-E -r -n -e', name))) return undefined;
  const script = joinWords(has('-e') ? values('-e') : operands.slice(0, 1), '\n').text;
  const matches = [...script.matchAll(new RegExp(COMMAND, 'gy'))];
  if (matches.map(([text]) => text).join('') !== script) return undefined;
  const commands = matches.flatMap(({ groups = {} }) => commandOf(groups, has('-E -r')) ?? []);
  if (commands.length < matches.length) return undefined;

  const printed: string[] = [];
  const print = (line: string): void => void printed.push(line);
  for (const [index, line] of lines.entries()) {
    let result: string | undefined = line;
    for (const command of commands)
      if (result !== undefined) result = command(result, index + 1, print);
    if (result !== undefined && !has('-n')) print(result);
  }
  return printed;
}

function commandOf(parts: Partial<Record<string, string>>, extended: boolean): Command | undefined {
  const { within = '', first = '1', last = parts['first'] ?? 'Infinity' } = parts;
  const { not, verb, from, to = '', mode = '' } = parts;
  const address = posixRegExp(within, extended);
  const search = posixRegExp(from ?? '', extended, mode.replace('p', '').toLowerCase());
  // An empty pattern repeats the last one, and `\U` and its like change the letter case.
  if (!address || !search || from === '' || /\\[A-Za-z]/.test(to)) return undefined;
  const replacement = to.replace(
    /\\(\d)|\\(.)|[&$]/g,
    (sign, group?: string, plain: string = sign) =>
      group ? `$0${group}` : sign === '&' ? '$&' : plain.replace('$', '$$$$'),
  );

  return (line, number, print) => {
    const isAddressed = address.test(line) && number >= Number(first) && number <= Number(last);
    if (isAddressed === Boolean(not)) return line;
    if (verb === 'd') return undefined;
    if (!verb && line.search(search) < 0) return line;
    const result = verb ? line : line.replace(search, replacement);
    if (verb === 'p' || mode.includes('p')) print(result);
    return result;
  };
}

/** The one-liners that are sed in another spelling: `-pe 's/a/b/'` and `-ne 'print if /a/'`. */
export function perl(lines: string[], { flags, has, value }: Flags): string[] | undefined {
  const code = value('-e')?.text.trim().replace(/;$/, '') ?? '';
  const [, test, pattern] = /^print (if|unless) (\/.+\/)$/.exec(code) ?? [];
  const script = has('-p')
    ? code.replace(/\$(\d)/g, '\\$1')
    : `${pattern}${test === 'if' ? '' : '!'}p`;
  const isPlain =
    flags.every(({ name }) => among('-p -n -l -e', name)) && !/[$@][\w{&]|&/.test(script);
  return isPlain
    ? sed(lines, parseFlags([word(has('-p') ? '-E' : '-nE'), word(script)]))
    : undefined;
}
