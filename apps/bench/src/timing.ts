import { runProgram, type Fields, type Finished, type Place } from '@hooks/kit';
import type { Contender } from './scenario.ts';

/** Whether a run did its job. Timing a failure would flatter it. */
export type Check = (finished: Finished) => boolean;

export const isSilent: Check = ({ exitCode, stdout }) => exitCode === 0 && stdout === '';

export function says(text: string | RegExp): Check {
  return ({ stdout }) => (typeof text === 'string' ? stdout.includes(text) : text.test(stdout));
}

/** An objection that is a judgement, not a failure to reach one. */
export function decides(decision: 'ask' | 'deny'): Check {
  return ({ stdout }) => stdout.includes(`"${decision}"`) && !stdout.includes('could not');
}

/** The time of a whole process, in ms. */
export async function timed(
  box: Place,
  argv: readonly string[],
  check: Check = ({ exitCode }) => exitCode === 0,
  payload?: Fields,
): Promise<number> {
  const stdin = payload ? `${JSON.stringify(payload)}\n` : '';
  const start = performance.now();
  const finished = await runProgram(box, argv, { stdin });
  const ms = performance.now() - start;
  if (check(finished)) return ms;
  const said = (finished.stdout + finished.stderr).slice(0, 600);
  const what = payload ? JSON.stringify(payload).slice(-200) : argv.join(' ');
  throw new Error(`${what} did not do its job (exit ${finished.exitCode}): ${said}`);
}

export function gitStatus(box: Place): Contender {
  return () => timed(box, ['git', 'status', '--porcelain']);
}
