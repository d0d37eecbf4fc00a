import { findProjectDir } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { columns, explainCommand, installedGuards, paint } from '@hooks/setup';

const COLOURS = { deny: 'red', ask: 'yellow', pass: 'green' } as const;

export async function explain(command: string, { json }: { json?: boolean }): Promise<void> {
  const cwd = process.cwd();
  const projectDir = findProjectDir(cwd);
  const installed = installedGuards(projectDir);
  if (installed.length === 0) throw new Error('No guard is installed here. See them with: list');
  const guards = await Promise.all(
    installed.map(async ({ name, dir }) => ({
      name,
      ...(await explainCommand(dir, projectDir, command, cwd)),
    })),
  );
  if (json) return console.log(JSON.stringify({ command: safeText(command), guards }, null, 2));

  const blocks = guards.map(({ name, verdict, reason, notes }) => [
    `${paint.bold(name)}  ${paint[COLOURS[verdict]](verdict === 'pass' ? 'no objection' : verdict)}`,
    ...columns(notes.map(({ label, text }) => [label, text.replaceAll('\n', ' ')])).map(
      ([label, text]) => `  ${paint.dim(label)}  ${text}`,
    ),
    ...(reason === undefined ? [] : ['', ...reason.split('\n').map((line) => `  ${line}`)]),
  ]);
  console.log(blocks.map((lines) => lines.join('\n')).join('\n\n'));
}
