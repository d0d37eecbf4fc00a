import { existsSync, writeFileSync } from 'node:fs';
import { readText } from '@hooks/core';
import type { Manifest } from '@hooks/core/runtime';

interface OptionSchema {
  readonly description?: string;
  readonly default?: unknown;
}

/** Fills what lies between `<!-- options -->` and `<!-- /options -->`, and likewise `snippet`. */
export function updateReadme(file: string, manifest: Manifest): void {
  if (!existsSync(file)) return;
  const sections = {
    options: optionsTable(manifest),
    snippet: snippetOf(manifest),
  };
  const before = readText(file);
  const after = before.replace(
    /<!-- (options|snippet) -->[^]*?<!-- \/\1 -->/g,
    (_, name: keyof typeof sections) =>
      `<!-- ${name} -->\n<!-- prettier-ignore -->\n${sections[name]}\n\n<!-- /${name} -->`,
  );
  if (after !== before) writeFileSync(file, after);
}

function optionsTable({ options }: Manifest): string {
  const keys = (options['properties'] ?? {}) as Record<string, OptionSchema>;
  const rows = Object.entries(keys).map(([key, { description = '', default: value }]) => [
    `\`${key}\``,
    value === undefined ? 'none' : `\`${JSON.stringify(value)}\``,
    description,
  ]);
  return [['Option', 'Default', 'Meaning'], ['---', '---', '---'], ...rows]
    .map((cells) => `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`)
    .join('\n');
}

/** The handler is the same long line for every pack, so a table says more than the JSON. */
function snippetOf({ hooks }: Manifest): string {
  const rows = Object.entries(hooks).flatMap(([event, groups]) =>
    groups.map(
      ({ matcher }) =>
        `| ${event} | ${matcher ? `\`${matcher.replaceAll('|', '\\|')}\`` : 'any'} |`,
    ),
  );
  return [
    '| Event | Matcher |',
    '| --- | --- |',
    ...rows,
    '',
    "`dist/settings.json` registers the packs' common handler for these.",
  ].join('\n');
}
