import { findProjectDir } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import { agentsIn, columns, installedPacks, paint, type Flags } from '@hooks/setup';
import { catalog } from '../catalog.ts';

export function listPacks({ user, local, agent, json }: Flags & { json?: boolean }): void {
  const offered = catalog().map(({ manifest }) => manifest);
  const only = user ? 'user' : local ? 'local' : undefined;
  const agents = agentsIn(agent);
  const registered = installedPacks(
    findProjectDir(process.cwd()),
    offered.map(({ name }) => name),
  ).filter(
    (pack) =>
      pack.file.scope === (only ?? pack.file.scope) && (agents?.includes(pack.agent) ?? true),
  );
  const installed = registered
    .map((pack) => ({
      ...pack,
      all: registered.filter(
        ({ name, file }) => name === pack.name && file.scope === pack.file.scope,
      ),
    }))
    .filter(({ file, agent: own, all: [first] }) => first?.file === file && first.agent === own)
    .map(({ name, file, manifest, all }) => ({
      name,
      scope: file.scope,
      agents: [...new Set(all.map((pack) => pack.agent))],
      version: manifest?.version,
      summary: manifest?.summary,
    }));
  const available = offered
    .filter(({ name }) => !installed.some((pack) => pack.name === name))
    .map(({ name, version, summary }) => ({ name, version, summary }));
  if (json) return console.log(JSON.stringify({ installed, available }, null, 2));

  const rows = columns([
    ...installed.map(
      ({
        name,
        version = '?',
        scope,
        agents: names,
        summary = 'Its copy is missing: run update.',
      }) => [
        name,
        version,
        names.join() === 'claude' ? scope : `${scope}: ${names.join(', ')}`,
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
