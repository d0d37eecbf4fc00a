import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { messageOf } from '@hooks/core';
import useOwnTempFolder from '@hooks/kit/global-setup';
import { chartOf } from './chart.ts';
import { measure } from './measure.ts';
import { reportOf } from './report.ts';
import type { Scenario } from './scenario.ts';

// Usage: pnpm bench [--runs N] [--chart file.svg, of the last scenario] [words that a scenario's name must hold]
const { values, positionals: words } = parseArgs({
  options: { runs: { type: 'string' }, chart: { type: 'string' } },
  allowPositionals: true,
});

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
const folder = new URL('scenarios/', import.meta.url);
const removeTempFolder = useOwnTempFolder();
for (const file of readdirSync(folder).filter((name) => name.endsWith('.js'))) {
  const module = (await import(new URL(file, folder).href)) as { default: Scenario[] };
  for (const scenario of module.default) {
    if (!words.every((word) => scenario.name.includes(word))) continue;
    try {
      const timings = await measure(scenario, Number(values.runs ?? Infinity));
      console.log(`\n${reportOf(scenario, timings)}`);
      if (values.chart) writeFileSync(values.chart, chartOf(scenario.name, timings));
    } catch (error) {
      console.error(`\n${scenario.name}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}
removeTempFolder();
