import { readdirSync, writeFileSync } from 'node:fs';
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { messageOf } from '@hooks/core';
import useOwnTempFolder from '@hooks/kit/global-setup';
import { chartOf } from './chart.ts';
import { cleanUp } from './clean-up.ts';
import { measure } from './measure.ts';
import { reportOf } from './report.ts';
import type { Scenario } from './scenario.ts';

// Usage: pnpm bench [--runs N] [--chart file.svg] [words that a scenario's name must hold]
const { values, positionals: words } = parseArgs({
  options: { runs: { type: 'string' }, chart: { type: 'string' } },
  allowPositionals: true,
});

console.log(`Node ${process.version}, ${process.platform}, ${cpus().length} × ${cpus()[0]?.model}`);
const folder = new URL('scenarios/', import.meta.url);
const removeTempFolder = useOwnTempFolder();
for (const signal of ['SIGINT', 'SIGTERM'])
  process.on(
    signal,
    () =>
      void cleanUp()
        .finally(removeTempFolder)
        .finally(() => process.exit(1)),
  );
// Not the built folder's own list: tsc leaves what it made of a file that is gone.
for (const source of readdirSync(new URL('../src/scenarios', import.meta.url))) {
  const file = source.replace(/\.ts$/, '.js');
  const module = (await import(new URL(file, folder).href)) as { default: Scenario[] };
  for (const scenario of module.default) {
    if (!words.every((word) => scenario.name.includes(word))) continue;
    try {
      const measured = await measure(scenario, Number(values.runs ?? Infinity));
      console.log(`\n${reportOf(scenario, measured)}`);
      if (values.chart && scenario.isCharted)
        writeFileSync(values.chart, chartOf(scenario.name, measured));
    } catch (error) {
      console.error(`\n${scenario.name}: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
}
removeTempFolder();
console.log(`\n${(process.uptime() / 60).toFixed(1)} minutes in all`);
