import { quantile, type Measured } from './measure.ts';
import type { Goal, Results, Scenario } from './scenario.ts';

/** One scenario's figures, as Markdown. */
export function reportOf({ name, goals = [] }: Scenario, measured: Measured): string {
  const { times, figures, peakMegabytes, seconds } = measured;
  const results = resultsOf(measured);
  const rows = [...times].map(([contender, each]) => [
    contender,
    quantile(each).toFixed(1),
    [0.25, 0.75].map((share) => quantile(each, share).toFixed(0)).join('–'),
    (quantile(each) / results.of('empty')).toFixed(2),
  ]);
  const table = [['', 'Median ms', 'Quartiles', '× empty'], ['---', '--:', '--:', '--:'], ...rows];
  const lines = [
    ...[...figures]
      .filter(([figure]) => !goals.some(({ what }) => what === figure))
      .map(([figure, value]) => `${figure}: ${value.toFixed(2)}`),
    ...goals.map((goal) => goalLine(goal, goal.value(results))),
    ...(peakMegabytes > 0
      ? [`peak memory of the host's worker: ${peakMegabytes.toFixed(0)} MB`]
      : []),
  ];
  return [
    `### ${name} (${seconds.toFixed(0)} s)`,
    rows.length > 0 && table.map((cells) => `| ${cells.join(' | ')} |`).join('\n'),
    lines.map((line) => `- ${line}`).join('\n'),
  ]
    .filter(Boolean)
    .join('\n\n');
}

export function resultsOf({ times, figures }: Measured): Results {
  const timesOf = (name: string): readonly number[] => {
    const found = times.get(name);
    if (!found) throw new Error(`a goal names "${name}", which did not run`);
    return found;
  };
  return {
    of: (name) => figures.get(name) ?? quantile(timesOf(name)),
    added: (name, base) => quantile(timesOf(name).map((ms, at) => ms - (timesOf(base)[at] ?? NaN))),
  };
}

function goalLine({ what, atMost, atLeast }: Goal, value: number): string {
  const line = `${what}: ${value.toFixed(2)}`;
  const limit = atMost ?? atLeast;
  if (limit === undefined) return line;
  const isMet = atMost === undefined ? value >= limit : value <= limit;
  const bound = `at ${atMost === undefined ? 'least' : 'most'} ${Number(limit.toFixed(3))}`;
  return `${line} (goal: ${bound}, ${isMet ? 'met' : '**missed**'})`;
}
