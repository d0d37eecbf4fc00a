import { runProgram, createSandbox, type Finished } from '@hooks/kit';
import type { Contender, Scenario } from './scenario.ts';

export interface Timing {
  readonly medianMs: number;
  readonly quartilesMs: readonly [number, number];
  /** Of the largest Node process. Undefined where none ran. */
  readonly peakMb: number | undefined;
}

const DEFAULT_RUNS = 40;
const WARM_UPS = 2;
const REPORT_PEAK = `process.on('exit', () =>
  require('fs').appendFileSync(__dirname + '/peaks', process.resourceUsage().maxRSS + '\\n'));`;

export async function measure(scenario: Scenario, mostRuns: number): Promise<Map<string, Timing>> {
  const cleanUps: (() => unknown)[] = [];
  try {
    const box = createSandbox({ files: { 'empty.cjs': '' } });
    const contenders = Object.entries({
      empty: { box, argv: [process.execPath, box.path('empty.cjs')] },
      ...(await scenario.prepare((cleanUp) => cleanUps.push(cleanUp))),
    }).map(([name, contender]) => ({ name, contender, times: [] as number[] }));

    const runs = WARM_UPS + Math.min(scenario.runs ?? DEFAULT_RUNS, mostRuns);
    for (let run = 0; run < runs; run++) {
      // Each takes every place in the order, as a process warms the machine for the next.
      const first = run % contenders.length;
      for (const entry of [...contenders.slice(first), ...contenders.slice(0, first)]) {
        const ms = await time(entry.name, entry.contender, run);
        if (run >= WARM_UPS) entry.times.push(ms);
      }
    }
    const timings = new Map<string, Timing>();
    for (const { name, contender, times } of contenders) {
      const sorted = times.toSorted((a, b) => a - b);
      const at = (share: number): number => sorted[Math.floor(sorted.length * share)] ?? NaN;
      const peakMb = await peakOf(name, contender, runs);
      timings.set(name, { medianMs: at(0.5), quartilesMs: [at(0.25), at(0.75)], peakMb });
    }
    return timings;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

async function time(name: string, contender: Contender, run: number, env = {}): Promise<number> {
  const { box, argv, before, succeeded = exitedWell } = contender;
  const payload = await before?.(run);
  if (contender.measure) return contender.measure();
  const setup = {
    stdin: payload ? JSON.stringify(payload) : '',
    env: { CLAUDE_PROJECT_DIR: box.project, ...env },
  };
  const start = performance.now();
  const finished = await runProgram(box, argv, setup);
  const ms = performance.now() - start;
  if (succeeded(finished)) return ms;
  const said = (finished.stdout + finished.stderr).slice(0, 500);
  throw new Error(`${name} did not do its job (exit ${finished.exitCode}): ${said}`);
}

function exitedWell({ exitCode }: Finished): boolean {
  return exitCode === 0;
}

/** In a run of its own, since the probe costs time. */
async function peakOf(
  name: string,
  contender: Contender,
  run: number,
): Promise<number | undefined> {
  if (contender.measure) return undefined;
  const probe = createSandbox({ files: { 'probe.cjs': REPORT_PEAK } });
  await time(name, contender, run, {
    NODE_OPTIONS: `--require ${JSON.stringify(probe.path('probe.cjs'))}`,
  });
  if (!probe.exists('peaks')) return undefined;
  return Math.max(...probe.read('peaks').split('\n').map(Number)) / 1024;
}
