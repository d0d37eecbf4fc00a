import { isSkipped } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { explainCommand, paint, print, table, type Flags } from '@hooks/setup';
import { installedHere, project } from '../catalog.ts';

const COLOURS = { deny: 'red', ask: 'yellow', pass: 'green' } as const;

export async function explain(command: string, { json }: Flags): Promise<void> {
  const on = installedHere().filter(({ name, manifest }) => manifest?.guard && !isSkipped(name));
  if (on.length === 0) throw new Error('No guard is installed here. See them with: list');
  const guards = await Promise.all(
    [...new Map(on.map(({ name, dir }) => [name, dir]))]
      .sort(([a], [b]) => a.localeCompare(b))
      .map(async ([name, dir]) => ({
        name,
        ...(await explainCommand(dir, project(), command)),
      })),
  );
  if (json) return console.log(JSON.stringify({ command: safeText(command), guards }, null, 2));
  const blocks = guards.map(({ name, verdict, reason, notes }) => [
    `${paint.bold(name)}  ${paint[COLOURS[verdict]](verdict === 'pass' ? 'no objection' : verdict)}`,
    ...table(
      notes.map(({ label, text }) => [label, text.replaceAll('\n', ' ')]),
      [paint.dim],
    ),
    ...(reason === undefined ? [] : ['', reason.replace(/^/gm, '  ')]),
  ]);
  print(...blocks);
}
