import type * as z from 'zod/mini';
import english from 'zod/v4/locales/en.js';
import { nearest } from './nearest.ts';
import { keysOf } from './options/option.ts';

const MOST_ISSUES = 5;

/** Why a value does not fit a schema, naming each key and no value. */
export function describeIssues(schema: z.ZodMiniType, value: unknown, root: string): string {
  const issues = schema.safeParse(value, { error: english().localeError }).error?.issues ?? [];
  return issues
    .flatMap((issue) => {
      const path = [root, ...issue.path.map(String)].join('.');
      if (issue.code !== 'unrecognized_keys') return `${path}: ${issue.message}`;
      const known = issue.path.length === 0 ? Object.keys(keysOf(schema)) : [];
      return issue.keys.map((key) => `${path}.${key}: unknown option${hint(key, known)}`);
    })
    .slice(0, MOST_ISSUES)
    .join('; ');
}

function hint(key: string, known: readonly string[]): string {
  const meant = nearest(key, known);
  if (meant !== undefined) return ` (did you mean "${meant}"?)`;
  return known.length === 0 ? '' : ` (the options are ${known.join(', ')})`;
}
