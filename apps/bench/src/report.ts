import type { Timing } from './measure.ts';
import type { Goal, Scenario } from './scenario.ts';

/** One scenario's figures, as Markdown. */
export function reportOf(scenario: Scenario, timings: ReadonlyMap<string, Timing>): string {
  const ms = (name: string): number => {
    const timing = timings.get(name);
    if (!timing) throw new Error(`a goal names "${name}", which did not run`);
    return timing.medianMs;
  };
  const rows = [...timings].map(([name, { medianMs, quartilesMs, peakMb }]) => [
    name,
    medianMs.toFixed(1),
    quartilesMs.map((quartile) => quartile.toFixed(0)).join('–'),
    (medianMs / ms('empty')).toFixed(2),
    peakMb?.toFixed(0) ?? '',
  ]);
  const table = [
    ['', 'Median ms', 'Quartiles', '× empty', 'Peak MB'],
    ['---', '--:', '--:', '--:', '--:'],
    ...rows,
  ];
  const goals = (scenario.goals ?? []).map((goal) => goalLine(goal, goal.ratio(ms)));
  return [
    `### ${scenario.name}`,
    table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    goals.join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

function goalLine({ what, atMost, atLeast }: Goal, ratio: number): string {
  const met = ratio <= (atMost ?? Infinity) && ratio >= (atLeast ?? 0);
  const bound = atMost === undefined ? `at least ${atLeast}` : `at most ${atMost}`;
  return `- ${what}: ${ratio.toFixed(2)}× (goal: ${bound}×, ${met ? 'met' : '**missed**'})`;
}
