import { findProjectDir } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { columns, installedPacks, paint, type Flags } from '@hooks/setup';
import { catalog } from '../catalog.ts';

export function listPacks({ user, local, json }: Flags & { json?: boolean }): void {
  const offered = catalog().map(({ manifest }) => manifest);
  const only = user ? 'user' : local ? 'local' : undefined;
  const installed = installedPacks(
    findProjectDir(process.cwd()),
    offered.map(({ name }) => name),
  )
    .filter(({ file }) => file.scope === (only ?? file.scope))
    .map(({ name, file, manifest }) => ({
      name,
      scope: file.scope,
      version: manifest?.version,
      summary: manifest?.summary,
    }));
  const available = offered
    .filter(({ name }) => !installed.some((pack) => pack.name === name))
    .map(({ name, version, summary }) => ({ name, version, summary }));
  if (json) return console.log(JSON.stringify({ installed, available }, null, 2));

  const rows = columns([
    ...installed.map(
      ({ name, version = '?', scope, summary = 'Its copy is missing: run update.' }) => [
        name,
        version,
        scope,
        summary,
      ],
    ),
    ...available.map(({ name, version, summary }) => [name, version, '', summary]),
  ]).map(
    ([name, version, scope, summary]) =>
      `  ${name}  ${paint.dim(safeText(version ?? ''))}  ${paint.green(scope)}  ${safeText(summary ?? '')}`,
  );
  const section = (title: string, lines: string[]): string[] =>
    lines.length === 0 ? [] : [[paint.bold(title), ...lines].join('\n')];
  console.log(
    [
      ...section('Installed', rows.slice(0, installed.length)),
      ...section('Not installed', rows.slice(installed.length)),
    ].join('\n\n'),
  );
}
