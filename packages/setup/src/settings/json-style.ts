import { isRecord } from '@hooks/core';

/** How a JSON file is laid out, so that what we add looks like the rest. */
export interface JsonStyle {
  readonly indent: string;
  readonly eol: string;
  /** A list of strings stays on one line if it fits, as formatters have it. */
  readonly width: number;
}

export const DEFAULT_STYLE: JsonStyle = { indent: '  ', eol: '\n', width: 80 };

export function styleOf(text: string, fallback: JsonStyle): JsonStyle {
  return {
    indent: /^[ \t]+(?=")/m.exec(text)?.[0] ?? fallback.indent,
    eol: /\r?\n/.exec(text)?.[0] ?? fallback.eol,
    width: fallback.width,
  };
}

/** A value on several lines. Its first line is `margin`, a `lead` such as `"key": `, then the value. */
export function layOut(
  value: unknown,
  style: JsonStyle,
  margin: string,
  lead = '',
  comma = '',
): string {
  const inner = margin + style.indent;
  const block = (open: string, rows: string[], close: string): string =>
    rows.length === 0
      ? open + close
      : [open, rows.map((row) => inner + row).join(`,${style.eol}`), margin + close].join(
          style.eol,
        );

  if (isRecord(value)) {
    const rows = Object.entries(value).map(([key, item], index, all) =>
      layOut(item, style, inner, `${JSON.stringify(key)}: `, index < all.length - 1 ? ',' : ''),
    );
    return lead + block('{', rows, '}');
  }
  if (!Array.isArray(value)) return lead + JSON.stringify(value);
  const rows = value.map((item) => layOut(item, style, inner));
  const line = `${lead}[${rows.join(', ')}]`;
  const fits = `${margin.replaceAll('\t', '  ')}${line}${comma}`.length <= style.width;
  return fits && !value.some(isRecord) ? line : lead + block('[', rows, ']');
}
