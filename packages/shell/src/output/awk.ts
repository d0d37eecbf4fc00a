import { posixRegExp } from '../regexp.ts';
import type { Flags } from '../types.ts';

const CONDITION = String.raw`(?<filled>NF)|NR *> *(?<skipped>\d+)|(?<not>!)?\/(?<pattern>[^/]*)\/|\$1\s*(?:==\s*"(?<name>[\w.-]*)"|~\s*\/(?<like>[^/]*)\/)`;
const TERM = /\s*(?:\$(\d|NF)|"([^"\\]*)"|length\(\$(\d)\)|,)/gy;
const PROGRAM = new RegExp(
  String.raw`^\s*(?:${CONDITION})?\s*(?:\{\s*print\b(?<terms>[^;}]*?)[\s;]*\}\s*)?$`,
);

/** One rule that prints fields and strings, such as `/^A/ {print $1 "=set"}`. Any other is not known. */
export function awk(lines: string[], { flags, operands, value }: Flags): string[] | undefined {
  const rule = PROGRAM.exec(operands[0]?.text ?? '')?.groups;
  const separator = value('-F')?.text ?? ' ';
  if (!rule || flags.some(({ name }) => name !== '-F') || separator.length !== 1) return undefined;
  const { filled, skipped = '0', not, pattern = '', name, like = '' } = rule;
  const written = rule['terms'] || '$0';
  const terms = [...written.matchAll(TERM)];
  const [inLine, inFirst] = [pattern, like].map((each) => posixRegExp(each, true));
  if (!inLine || !inFirst || terms.map(([text]) => text).join('') !== written) return undefined;

  return lines.slice(Number(skipped)).flatMap((line) => {
    const fields = [
      line,
      ...(separator === ' ' ? line.trim().split(/\s+/) : line.split(separator)),
    ];
    if (filled && line === '') return [];
    const [, first = ''] = fields;
    if (inLine.test(line) === Boolean(not) || !inFirst.test(first) || first !== (name ?? first))
      return [];
    const at = (field: string): string => fields.at(field === 'NF' ? -1 : Number(field)) ?? '';
    return terms
      .map(([, field, text, measured]) =>
        field ? at(field) : measured ? at(measured).length : (text ?? ' '),
      )
      .join('');
  });
}
