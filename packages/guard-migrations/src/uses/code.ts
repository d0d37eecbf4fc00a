import { inlineCodeOf } from '@hooks/shell';
import type { Found } from '@hooks/shell/config';
import {
  conventional,
  fromParts,
  isNamed,
  targetsOf,
  type Scope,
  type Target,
} from '@hooks/targets';
import type { Use } from '../policy.ts';
import { appCodeActions, codeOf, type Code } from '../queries/app-code.ts';

const ADDRESS =
  /^(?:postgres|mysql|mariadb|mongodb|redis|sqlite|libsql|mssql)[\w+]*:\/\/|^(?:host|dbname)=/;
const VARIABLE = /(?:URL|URI|DSN|CONNECTION_STRING)$/;
const SQLITE = /\b(?:sqlite3?|DatabaseSync|duckdb)\b|:memory:/i;
const SQLITE_FILE = /^:memory:$|^[^\s]*\.(?:db3?|sqlite3?|duckdb)$/;

/** What a one-liner or a heredoc of code does to a database, and to which. */
export async function codeUse(scope: Scope): Promise<Use> {
  const text = (await inlineCodeOf(scope.invocation))?.text ?? '';
  const code = codeOf(text);
  scope.load([...code.strings.filter((each) => /^(?:\.\/)?\.env[\w.]*$/.test(each)), '.env']);
  const targets = targetsIn(code, scope, SQLITE.test(text));
  return { tool: scope.invocation.program, actions: appCodeActions(code, 'Code'), targets };
}

/** The variables that it reads, else the addresses that it spells out, else the usual variables. */
function targetsIn({ outline, strings }: Code, scope: Scope, isSqlite: boolean): Target[] {
  const names = [...(outline.match(/(?<=env\.)\w+/g) ?? []), ...strings];
  const variables = names.flatMap((name) => (VARIABLE.test(name) && scope.variable(name)) || []);
  const literals = strings.map((text) => ({ text, from: 'the command' }));
  const setting = (keys: string): Found | undefined =>
    literals[Number(new RegExp(`\\b(?:${keys})\\s*[:=]\\s*"(\\d+)"`).exec(outline)?.[1])];
  const port = setting('port')?.text ?? /\bport\s*[:=]\s*(\d+)/.exec(outline)?.[1];
  const named = [
    ...[variables, literals].map((found) =>
      targetsOf(found.filter(({ text }) => ADDRESS.test(text))),
    ),
    [fromParts(setting('host'), setting('database|dbname'), port)].filter(isNamed),
  ].find(({ length }) => length > 0);
  if (named || !isSqlite) return named ?? conventional(scope);
  // A file that is not there yet has nothing to lose, and a computed one is most often a temporary one.
  const files = literals.filter(({ text }) => SQLITE_FILE.test(text));
  return targetsOf(files.filter(({ text }) => scope.dir === undefined || scope.find(text)));
}
