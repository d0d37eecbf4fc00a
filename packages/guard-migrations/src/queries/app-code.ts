import { UNKNOWN } from '@hooks/shell';
import type { Action } from '../policy.ts';
import { LOOKS_LIKE_SQL, sqlActions } from './sql.ts';

/** A comment, or a string with its opening quote and its content. */
const STRING_OR_COMMENT =
  /(?<=^|\s)(?:#|\/\/).*|\/\*[^]*?(?:\*\/|$)|("""|'''|["'`])((?:\\[^]|[^\\])*?)(?:\1|$(?![^]))/gm;

const RUNS_SQL =
  /(?:(?:\.|::|->)\$?(?:query|exec(?:ute)?|run|prepare|raw|unsafe|statement|unprepared|none|delete|update|insert)\w*|\bsql)(?:\s*\(|\s*["`])/;
const RUNS_COMMAND = /\bcall(?:_command)?\(\s*"(\d+)"/g;

/** What the ORMs and MongoDB's drivers call it. Strings are numbered, so none is taken for code. */
const DESTROYS = [
  /(?:::|->|connection\.)(?:truncate|drop)\w*[( ]/,
  /\b[A-Z]\w*(?:\.all|\.unscoped)?\.(?:delete|destroy|update)_all\b/,
  /(?:objects(?:\.all\(\))?\.|::query\(\)->|::table\([^)]*\)->|\.query(?:\(\w+\))?\.)(?:delete|update)\(/,
  /\.(?:delete|update)(?:Many|_many)\(\s*(?:\)|\{\s*(?:where:\s*\{\s*\}\s*)?\})/,
  /\.(?:drop_?(?:all|[dD]atabase|[cC]ollection|[tT]able|[sS]chema)\w*|flush(?:all|db|All|Db))\(/,
  /\.(?:sync\(\s*\{[^}]{0,200}\bforce|destroy\(\s*\{[^}]{0,200}\btruncate):\s*true/,
  /\b(?:knex|db)\("\d+"\)\.(?:truncate|del|delete)\(|\bdb\.delete\(\w+\)(?!\s*\.where)/,
  /(?:\bdb\.\w+|collection\("\d+"\))\.drop\(\)/,
];
const WRITES = [
  /\.(?:insert|update|delete|replace|create)(?:One|Many|_one|_many)\(/,
  /\b(?:prisma|db)\.(?:\w+\.)?(?:create|insert|update|upsert|delete)\(/,
  /\b(?:knex|db)\("\d+"\)[^;\n]{0,300}\.(?:insert|update|del|delete)\(/,
  /\.objects\.[^;\n]{0,300}?(?:create|update|delete)\(|\bsession\.(?:add|add_all|delete|merge)\(/,
];
/** In a framework's console, any object may be a record. */
const CONSOLE_WRITES =
  /(?:::|->|\.)(?:bulk_)?(?:delete|destroy|update|insert|create|save)(?:_all\b|!|\(|\s*(?:;|$))/m;

const COMMANDS: readonly (readonly [RegExp, Action['effect']])[] = [
  [/^(?:migrate:(?:fresh|refresh|reset)|db:wipe|flush|reset_db)/, 'destroy'],
  [/^(?:migrate(?: |$)|db:seed|loaddata)/, 'apply'],
];

/** Code in any of the usual languages, with each string replaced by its number in quotes. */
export interface Code {
  readonly outline: string;
  readonly strings: readonly string[];
}

export function codeOf(text: string): Code {
  const strings: string[] = [];
  const outline = text.replace(STRING_OR_COMMENT, (_, quote?: string, content = '') =>
    quote ? `"${strings.push(content) - 1}"` : '',
  );
  return { outline, strings };
}

/** What code does to a database, as far as its SQL and the names of its calls tell. */
export function appCodeActions({ outline, strings }: Code, label: string): Action[] {
  const has = (pattern: RegExp): boolean => pattern.test(outline);
  const sql = (has(RUNS_SQL) ? strings : [])
    .map((text) =>
      text
        .replace(/\\[nt]/g, ' ')
        .replace(/\\(["'])/g, '$1')
        .replace(/[$#]?\{[^{}]*\}/g, `x${UNKNOWN}`),
    )
    .filter((text) => LOOKS_LIKE_SQL.test(text) && /^\W*[a-z]/i.test(text));
  // Prose may begin like SQL, so only what is known to write counts.
  const actions = sqlActions(sql, 'postgres').filter((action) => !action.label.startsWith('SQL'));
  if (DESTROYS.some(has)) return [...actions, { effect: 'destroy', label }];
  return WRITES.some(has) ? [...actions, { effect: 'apply', label }] : actions;
}

/** The same for a framework's console, which can also call the framework's commands. */
export function consoleActions(scripts: readonly string[], label: string): Action[] {
  const code = codeOf(scripts.join('\n'));
  const called = [...code.outline.matchAll(RUNS_COMMAND)].map(([, at]) => code.strings[Number(at)]);
  const effect =
    COMMANDS.find(([pattern]) => called.some((name = '') => pattern.test(name)))?.[1] ??
    (CONSOLE_WRITES.test(code.outline) ? 'apply' : undefined);
  return [...appCodeActions(code, label), ...(effect ? [{ effect, label }] : [])];
}
