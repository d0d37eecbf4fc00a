import { posixRegExp } from '../bash/pattern.ts';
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
    const fields = separator === ' ' ? line.trim().split(/\s+/) : line.split(separator);
    const at = (field: string): string => [line, ...fields].at(field === 'NF' ? -1 : +field) ?? '';
    const fitsFirst = inFirst.test(at('1')) && at('1') === (name ?? at('1'));
    if ((filled && line === '') || inLine.test(line) === Boolean(not) || !fitsFirst) return [];
    const print = ([, field, text = ' ', measured]: string[]): string | number =>
      field ? at(field) : measured ? at(measured).length : text;
    return terms.map(print).join('');
  });
}
