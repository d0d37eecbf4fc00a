import { tmpdir } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { createSandbox } from '@hooks/kit';
import { cleanUp } from './clean-up.ts';
import { processesIn } from './processes.ts';
import type { Contender, Scenario } from './scenario.ts';
import { timed } from './timing.ts';

export interface Measured {
  /** By contender, its time in each round. */
  readonly times: ReadonlyMap<string, readonly number[]>;
  readonly figures: ReadonlyMap<string, number>;
  /** The most that a worker of the host's ever held. */
  readonly peakMegabytes: number;
  readonly seconds: number;
}

/** For this long the host reads a new file again at each call. Nobody works so soon after an install. */
const SETTLE_MS = 2000;

export async function measure(scenario: Scenario, mostRuns: number): Promise<Measured> {
  const start = performance.now();
  try {
    const box = createSandbox({ files: { 'empty.cjs': '' } });
    const contenders: [string, Contender][] = [
      ['empty', () => timed(box, [process.execPath, 'empty.cjs'])],
    ];
    const figures = new Map<string, number>();
    for (const [name, given] of Object.entries(await scenario.prepare())) {
      if (typeof given === 'number') figures.set(name, given);
      else contenders.push([name, given]);
    }
    const { warmUps = 2, runs } = scenario;
    if (runs > 0) await sleep(SETTLE_MS);
    const times = new Map(runs > 0 ? contenders.map(([name]) => [name, [] as number[]]) : []);
    for (let run = 0; runs > 0 && run < warmUps + Math.min(runs, mostRuns); run++) {
      // Each takes every place in the order, as a process warms the machine for the next.
      const first = run % contenders.length;
      for (const [name, contender] of [...contenders.slice(first), ...contenders.slice(0, first)]) {
        const ms = await contender(run);
        if (run >= warmUps) times.get(name)?.push(ms);
      }
    }
    const ours = processesIn(tmpdir()).filter(({ command }) => command.includes('--worker'));
    const peakMegabytes = Math.max(0, ...ours.map((each) => each.peakMegabytes));
    return { times, figures, peakMegabytes, seconds: (performance.now() - start) / 1000 };
  } finally {
    await cleanUp();
  }
}

export function quantile(values: readonly number[], share = 0.5): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length * share)] ?? NaN;
}
