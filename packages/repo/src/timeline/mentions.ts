// The files that a call names, in its command or its output, as ones that it wrote.
import { resolve } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import type { Context } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { realPathOf } from '../git/checkout.ts';
import type { ToolEvent } from './calls.ts';
import { commandIn, invocationsIn, opaqueAmong } from './predict.ts';
import * as known from './programs.ts';
import { fromRoot } from './paths.ts';

export type Mentions = (absolute: string) => boolean;

const NAME_CHARACTER = /[\p{L}\p{N}_\-/]/u;
/** A path alone, or with the time that a formatter took for it. */
const ONLY_A_PATH = /^\s*(\S.*?)(?: \d+ms)?\s*$/;

export async function mentionsIn(event: ToolEvent, context: Context): Promise<Mentions> {
  const invocations = (await invocationsIn(event, context)) ?? [];
  const given =
    commandIn(event) === undefined
      ? textsIn(event.tool_input)
      : await Promise.all(opaqueAmong(invocations).map(textGivenTo));
  const lists = invocations.some(({ program, input }) => known.LISTERS.has(program) && !input);
  const output = lists ? [] : textsIn([event.tool_response, event.error]);
  const lines = stripVTControlCharacters(output.join('\n')).split(/\r?\n/);
  const text = [...given, ...lines.filter((line) => known.SAYS_WRITTEN.test(line))].join('\n');
  const alone = new Set(lines.map((line) => ONLY_A_PATH.exec(line.slice(0, 500))?.[1]));
  const folders = new Set([event.cwd, ...invocations.flatMap(({ cwd }) => cwd.value ?? [])]);
  const bases = [...folders].map((folder) => realPathOf(resolve(folder)));
  return (absolute) =>
    [absolute, ...bases.map((base) => fromRoot(base, absolute))]
      .flatMap((name) => [name, `./${name}`])
      .some((name) => alone.has(name) || occursIn(text, name));
}

/** People edit the very files that a test, a build or a server is running. */
async function textGivenTo({ program, args, input }: Invocation): Promise<string> {
  const words = args.map(({ text }) => text);
  const checks = [program, ...words].some((word) => known.CHECKER.test(word));
  if (program === 'git' || (checks && !words.some((word) => known.REWRITE.test(word)))) return '';
  const isScript =
    known.INTERPRETERS.test(program) && !words.some((word) => /^-\w*[ce]$/.test(word));
  const script = isScript ? words.findIndex((word) => !word.startsWith('-')) : -1;
  const heredoc = input?.kind === 'text' ? (await input.read()).text : '';
  return [...words.filter((_, index) => index !== script), heredoc].join('\n');
}

function occursIn(text: string, name: string): boolean {
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    const [before, after] = [
      text.charAt(at - 1),
      text.slice(at + name.length, at + name.length + 2),
    ];
    // `a.js:12` is where an error lies, and `a.js.map` is another file.
    const goesOn = NAME_CHARACTER.test(after.charAt(0)) || /^(?:\.\w|[:(]\d)/.test(after);
    if (!goesOn && before !== '.' && !NAME_CHARACTER.test(before)) return true;
  }
  return false;
}

function textsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  if (typeof value !== 'object' || !value) return [];
  // The client's own list of changed files includes what people saved meanwhile.
  return Object.entries(value).flatMap(([key, each]) =>
    key === 'bashEditDiff' ? [] : textsIn(each),
  );
}
