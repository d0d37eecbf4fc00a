import { basename } from 'node:path';
import type { Context } from '@hooks/core';
import type { Invocation } from '@hooks/shell';
import { invocationsOf } from '@hooks/shell/node';
import { HARMLESS_FLAG, RUNNERS, type Runner } from './runners.ts';

/** A program that a command runs in the end, behind its scripts and wrappers. */
export interface Step {
  readonly invocation: Invocation;
  /** The program and its arguments. `python -m pytest` is `pytest`. */
  readonly words: readonly string[];
  readonly runner: Runner | undefined;
}

const DOES_NO_WORK = new Set(['', 'cd', 'echo', 'export', 'printf', 'set']);

/** A command that cannot be read has no steps. */
export async function stepsOf(
  { command, dir }: { command: string; dir: string },
  { env }: Pick<Context, 'env'>,
): Promise<Step[]> {
  const call = { tool_name: 'Bash', tool_input: { command }, cwd: dir };
  return stepsIn(await invocationsOf(call, { env }).catch(() => []));
}

export function stepsIn(invocations: readonly Invocation[]): Step[] {
  const wrappers = new Set(invocations.flatMap(({ via }) => via.map((each) => each.invocation)));
  const isRunner = (invocation: Invocation): boolean =>
    // `bun test` and `deno test` are also how their scripts start.
    stepOf(invocation).runner !== undefined &&
    !(wrappers.has(invocation) && invocation.program === 'bun');
  return invocations
    .filter((each) => !DOES_NO_WORK.has(each.program) && (!wrappers.has(each) || isRunner(each)))
    .filter(({ via }) => !via.some(({ invocation }) => isRunner(invocation)))
    .map(stepOf);
}

/** In `vitest && playwright test`, what the first runner says is not the whole result. */
export function testsRunLast(steps: readonly Step[]): boolean {
  return !steps.slice(0, -1).some(({ runner }) => runner);
}

/** Equal for two steps that run the same tests. */
export function identityOf({ invocation: { cwd, env }, words, runner }: Step): string {
  const given = env
    .names()
    .filter((name) => env.get(name)?.origin !== 'inherited')
    .filter((name) => !/^(?:CI|NO_COLOR|FORCE_COLOR|PWD|OLDPWD|PATH|npm_\w+)$/.test(name))
    .map((name) => `${name}=${env.get(name)?.text}`);
  const kept = runner ? words.filter((word) => !HARMLESS_FLAG.test(word)) : words;
  return JSON.stringify([cwd.text, given.toSorted(), kept]);
}

function stepOf(invocation: Invocation): Step {
  const [first = '', ...rest] = invocation.args.map(({ text }) => text);
  let words = [invocation.program, ...invocation.args.map(({ text }) => text)];
  if (/^(?:python[\d.]*|php|ruby)$/.test(invocation.program))
    words = first === '-m' ? rest : [first.includes('bin/') ? basename(first) : first, ...rest];
  const runner = RUNNERS.find(
    ({ words: [program, verb] }) => words[0] === program && (!verb || words.includes(verb)),
  );
  return { invocation, words, runner };
}
