import { counted } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { agentsIn, paint, print, shortPath, type Flags } from '@hooks/setup';
import { project } from '../catalog.ts';
import { examine, type Report } from '../doctor/examine.ts';
import { whileSpinning } from '../prompts.ts';
import { whereIs } from './list.ts';

export async function doctor({ json, agent }: Flags): Promise<void> {
  const report = await whileSpinning('Trying the hooks', examine(project(), agentsIn(agent)));
  const text = JSON.stringify(report, (_, it) => (typeof it === 'string' ? safeText(it) : it), 2);
  if (json) console.log(text);
  else printReport(JSON.parse(text) as Report);
  process.exitCode = report.ok ? 0 : 1;
}

function printReport({ packs, timings, findings }: Report): void {
  const packLines = packs.flatMap((pack) => [
    `${paint.bold(pack.name)} ${paint.dim(`${pack.version ?? ''} (${whereIs(pack)})`)}`,
    ...pack.found.map((line) => `  ${line}`),
  ]);
  const times = timings.map(({ scope, event, ms }) => `${event} (${scope}) ${ms} ms`).join(', ');
  if (times) packLines.push(paint.dim(`First call, with nothing cached: ${times}`));
  const errors = findings.filter(({ level }) => level === 'error').length;
  const total = `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}.`;
  print(
    packLines.length > 0 ? packLines : ['No pack is installed here.'],
    ...findings.map(({ level, file, problem, fix }) => [
      `${level === 'error' ? paint.red('✗') : paint.yellow('!')} ${problem}`,
      ...(file === undefined ? [] : [`  ${paint.dim('in ')}  ${shortPath(file)}`]),
      `  ${paint.dim('fix')}  ${fix}`,
    ]),
    [findings.length > 0 ? total : `${paint.green('✓')} No problem found.`],
  );
}
