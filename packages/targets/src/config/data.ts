import { isRecord } from '@hooks/core';
import { parseYaml } from '@hooks/shell/config';
import type { Scope } from '../scope.ts';
import type { Found, Value } from '@hooks/shell/code';

/** Aliases in YAML can multiply a small file. */
const MAX_VALUES = 200_000;

const PARSERS = {
  yaml: parseYaml,
  async toml(text: string): Promise<unknown> {
    return (await import('smol-toml')).parse(text);
  },
  async json(text: string): Promise<unknown> {
    try {
      return JSON.parse(text);
    } catch (error) {
      const errors: never[] = [];
      const data: unknown = (await import('./jsonc.ts')).parse(text, errors, {
        allowTrailingComma: true,
      });
      if (errors.length > 0) throw error;
      return data;
    }
  },
};

interface Template {
  /** Where the file's name does not tell. */
  readonly format?: keyof typeof PARSERS;
  /** Changes the text before it is parsed. */
  readonly prepare?: (text: string) => string;
  /** Fills in the variables in one value. */
  readonly fill?: (found: Found) => Value;
}

/** A YAML, TOML or JSON file. Undefined if it is missing, or broken, which is recorded. */
export async function readData(
  scope: Scope,
  file: string | undefined,
  template: Template = {},
): Promise<Value> {
  const text = scope.read(file);
  if (file === undefined || text === undefined) return undefined;
  const { prepare = (same) => same, fill = (same) => same } = template;
  const format =
    template.format ?? (/\.ya?ml$/.test(file) ? 'yaml' : file.endsWith('.toml') ? 'toml' : 'json');
  const from = scope.nameOf(file);
  let count = 0;
  const convert = (data: unknown): Value => {
    if (++count > MAX_VALUES) throw new RangeError('too many values');
    if (Array.isArray(data)) return data.map(convert);
    if (isRecord(data))
      return new Map(Object.entries(data).map(([key, each]) => [key, convert(each)]));
    if (typeof data === 'string' || typeof data === 'number')
      return fill({ text: `${data}`, from });
    return typeof data === 'boolean' ? data : undefined;
  };
  try {
    return convert(await PARSERS[format](prepare(text)));
  } catch {
    // A parser's own message quotes the line, which may hold a password.
    scope.giveUp(file, `is not valid ${format.toUpperCase()}`);
    return undefined;
  }
}
