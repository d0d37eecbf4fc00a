import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readText } from '@hooks/core';
import { DEFAULT_STYLE, type JsonStyle } from './json-style.ts';

const FORMATTER_CONFIG =
  /^(\.prettierrc(\.\w+)?|prettier\.config\.\w+|biome\.jsonc?|\.oxfmtrc\.jsonc?)$/;

/** A best guess at how the project's formatter would lay out settings that it has not seen yet. */
export function projectStyle(projectDir: string): JsonStyle {
  const files = readdirSync(projectDir, { withFileTypes: true }).filter((entry) => entry.isFile());
  const names = files.map(({ name }) => name);
  const config = [...names.filter((name) => FORMATTER_CONFIG.test(name)), '.editorconfig']
    .filter((name) => names.includes(name))
    // Only an .editorconfig's first section, which is for all files.
    .map((name) => readText(join(projectDir, name)).split(/^\[(?!\*\])/m)[0])
    .join('\n');
  const setting = (keys: string): string | undefined =>
    new RegExp(`\\b(?:${keys})["']?\\s*[:=]\\s*["']?(\\w+)`).exec(config)?.[1];

  const biomeDefault = names.some((name) => name.startsWith('biome.json')) ? 'tab' : 'space';
  const tabs = ['true', 'tab'].includes(
    setting('useTabs|indentStyle|indent_style') ?? biomeDefault,
  );
  return {
    indent: tabs
      ? '\t'
      : ' '.repeat(Math.min(Number(setting('tabWidth|indentWidth|indent_size')) || 2, 8)),
    eol: setting('endOfLine|lineEnding|end_of_line') === 'crlf' ? '\r\n' : DEFAULT_STYLE.eol,
    width: Number(setting('printWidth|lineWidth|max_line_length')) || DEFAULT_STYLE.width,
  };
}
