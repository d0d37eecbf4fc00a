import { parseFlags } from '../flags.ts';
import { pathFrom } from '../path.ts';
import type { Invocation, Word } from '../types.ts';
import { byEachName, joinWords, word } from '../word.ts';

/** By program: the flags that give it code, and its other flags that take a value. */
const INTERPRETERS = byEachName({
  'python py': { code: '-c', valued: '-m -W -X' },
  'node nodejs tsx ts-node bun deno': {
    code: '-e -p --eval --print',
    valued: '-r --require --import --env-file --input-type',
  },
  ruby: { code: '-e', valued: '-r -I -E' },
  perl: { code: '-e -E', valued: '-I -M -m' },
  php: { code: '-r', valued: '-d' },
});

/** Code that an interpreter gets as an argument, as input, or in a file that the command wrote. */
export async function inlineCodeOf(
  invocation: Invocation,
): Promise<{ text: string; argv: readonly Word[] } | undefined> {
  const { program, args, cwd, fs, input } = invocation;
  const entry = INTERPRETERS.get(program.replace(/[\d.]+$/, ''));
  if (!entry) return undefined;
  // `-pe` is one flag to Node, `deno eval` is its `-e`, and `deno run` and `bun run` take a file.
  const spelled = args.flatMap((arg, at) => {
    if (at === 0 && /^(?:deno|bun) run$/.test(`${program} ${arg.text}`)) return [];
    const isEval = (at === 0 && arg.text === 'eval') || (arg.text === '-pe' && program !== 'perl');
    return isEval ? word('-e') : arg;
  });
  const valued = `${entry.code} ${entry.valued}`;
  const { operands, has, values } = parseFlags(spelled, { valued, stopAtOperand: true });
  if (has(entry.code))
    return { text: joinWords(values(entry.code), '\n').text, argv: [word('-c'), ...operands] };
  if (has('-m -l -V --version --check --test')) return undefined;
  const [script = word('-')] = operands;
  const path = pathFrom(cwd, script).text;
  if (script.text !== '-')
    return fs.stat(path)?.fresh ? { text: fs.read(path) ?? '', argv: operands } : undefined;
  if (!input || input.kind === 'file') return undefined;
  return { text: (await input.read()).text, argv: operands };
}
