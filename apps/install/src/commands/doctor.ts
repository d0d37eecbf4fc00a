import { counted, findProjectDir } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { agentsIn, hookFiles, paint, shortPath } from '@hooks/setup';
import { packNames, sourceNamed } from '../catalog.ts';
import { examine, type Report } from '../doctor/examine.ts';
import { whileSpinning } from '../spinner.ts';

export async function doctor({ json, agent }: { json?: boolean; agent?: string }): Promise<void> {
  const cwd = process.cwd();
  const projectDir = findProjectDir(cwd);
  const offered = packNames().flatMap((name) => sourceNamed(name, projectDir)?.manifest ?? []);
  const agents = agentsIn(agent);
  // Copilot reads Claude Code's settings too.
  const readsClaudes = agents?.some((name) => name === 'claude' || name === 'copilot') ?? true;
  const files = readsClaudes ? hookFiles(projectDir) : [];
  const report = await whileSpinning('Trying the hooks', () =>
    examine({ cwd, projectDir, files, offered, agents }),
  );
  const cleanText = (_: string, value: unknown): unknown =>
    typeof value === 'string' ? safeText(value) : value;
  console.log(json ? JSON.stringify(report, cleanText, 2) : textOf(report));
  process.exitCode = report.ok ? 0 : 1;
}

function textOf({ packs, timings, findings }: Report): string {
  const packLines = packs.flatMap(({ name, version = '', scope, agents, found }) => [
    `${paint.bold(name)} ${paint.dim(safeText(`${version} (${scope}${agents.join() === 'claude' ? '' : `: ${agents.join(', ')}`})`))}`,
    ...found.map((line) => `  ${safeText(line)}`),
  ]);
  const times = timings.map(({ scope, event, ms }) => `${event} (${scope}) ${ms} ms`).join(', ');
  if (times) packLines.push(paint.dim(`First call, with nothing cached: ${times}`));
  const findingBlocks = findings.map(({ level, file, problem, fix }) =>
    [
      `${level === 'error' ? paint.red('✗') : paint.yellow('!')} ${safeText(problem)}`,
      ...(file === undefined ? [] : [`  ${paint.dim('in ')}  ${shortPath(file)}`]),
      `  ${paint.dim('fix')}  ${safeText(fix)}`,
    ].join('\n'),
  );
  const errors = findings.filter(({ level }) => level === 'error').length;
  const total =
    findings.length === 0
      ? `${paint.green('✓')} No problem found.`
      : `${counted(errors, 'error')}, ${counted(findings.length - errors, 'warning')}.`;
  return [packLines.join('\n') || 'No pack is installed here.', ...findingBlocks, total].join(
    '\n\n',
  );
}
