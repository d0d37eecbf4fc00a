import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, readText } from '@hooks/core';

/** How a JSON file is laid out, so that what we add looks like the rest. */
export interface JsonStyle {
  readonly indent: string;
  readonly eol: string;
}

export const DEFAULT_STYLE: JsonStyle = { indent: '  ', eol: '\n' };

const FORMATTER_CONFIG =
  /^(\.prettierrc(\.\w+)?|prettier\.config\.\w+|biome\.jsonc?|\.oxfmtrc\.jsonc?)$/;

export function styleOf(text: string, fallback: JsonStyle): JsonStyle {
  return {
    indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? fallback.indent,
    eol: /\r?\n/.exec(text)?.[0] ?? fallback.eol,
  };
}

/** A best guess at how the project's formatter would lay out settings that it has not seen yet. */
export function projectStyle(projectDir: string): JsonStyle {
  const names = readdirSync(projectDir).filter((name) => FORMATTER_CONFIG.test(name));
  const config = [...names, '.editorconfig']
    // Only an .editorconfig's first section, which is for all files.
    .map((name) => attempt(() => readText(join(projectDir, name)))?.split(/^\[(?!\*\])/m)[0])
    .join('\n');
  const setting = (keys: string): string | undefined =>
    new RegExp(`\\b(?:${keys})["']?\\s*[:=]\\s*["']?(\\w+)`).exec(config)?.[1];
  const byDefault = names.some((name) => name.startsWith('biome')) ? 'tab' : 'space';
  const tabs = ['true', 'tab'].includes(setting('useTabs|indentStyle|indent_style') ?? byDefault);
  const width = Math.min(Number(setting('tabWidth|indentWidth|indent_size')) || 2, 8);
  const isCrlf = setting('endOfLine|lineEnding|end_of_line') === 'crlf';
  return { indent: tabs ? '\t' : ' '.repeat(width), eol: isCrlf ? '\r\n' : '\n' };
}

/** A value on several lines, all but the first behind a margin. */
export function layOut(value: unknown, { indent, eol }: JsonStyle, margin = ''): string {
  return JSON.stringify(value, null, indent).replaceAll('\n', eol + margin);
}
