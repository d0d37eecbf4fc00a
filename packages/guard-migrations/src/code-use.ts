import { inlineCodeOf, type Invocation } from '@hooks/shell';
import {
  conventional,
  fromParts,
  isNamed,
  parseAddress,
  preloadedBy,
  targetsOf,
  type Found,
  type Scope,
  type Target,
} from '@hooks/targets';
import { appCodeActions, codeOf, type Code } from './queries/app-code.ts';
import type { Use } from './use.ts';

const ADDRESS =
  /^(?:postgres|mysql|mariadb|mongodb|redis|sqlite|libsql|mssql)[\w+]*:\/\/|^(?:host|dbname)=/;
const VARIABLE = /(?:URL|URI|DSN|CONNECTION_STRING)$/;
const SQLITE = /\b(?:sqlite3?|DatabaseSync|duckdb)\b/i;
const SQLITE_FILE = /^:memory:$|^[^\s]*\.(?:db3?|sqlite3?|duckdb)$/;

/** Code without one of these words reaches no database. */
const MENTIONS_DATABASE =
  /(?<![a-z])(?:pg|pdo|db)(?![a-z])|sql|postgres|psycopg|asyncpg|maria|mongo|redis|prisma|knex|drizzle|sequel|typeorm|django|database|models/i;

/** The code that a command gives to an interpreter, if that may reach a database. */
export async function oneLinerOf(invocation: Invocation): Promise<string | undefined> {
  const code = (await inlineCodeOf(invocation))?.text;
  return code && MENTIONS_DATABASE.test(code) ? code : undefined;
}

/** What a one-liner does to a database, and to which. */
export function oneLinerUse(text: string, scope: Scope): Use {
  const code = codeOf(text);
  const actions = appCodeActions(code, 'Code');
  const tool = scope.invocation.program;
  if (actions.length === 0) return { tool, actions, targets: [] };
  const envFiles = code.strings.filter((each) => /^(?:\.\/)?\.env[\w.]*$/.test(each));
  scope.load([...preloadedBy(scope.invocation), ...envFiles, '.env']);
  const isSqlite = SQLITE.test(text) || code.strings.includes(':memory:');
  return {
    tool,
    actions,
    targets: addressesIn(code, scope) ?? (isSqlite ? filesIn(code, scope) : conventional(scope)),
  };
}

/** The variables that it reads, else the addresses that it spells out. */
function addressesIn({ outline, strings }: Code, scope: Scope): Target[] | undefined {
  const names = [...(outline.match(/(?<=env\.)\w+/g) ?? []), ...strings].filter((name) =>
    VARIABLE.test(name),
  );
  const variables = names.flatMap((name) => scope.variable(name) ?? []);
  const literals = strings.map((text) => ({ text, from: 'the command' }));
  const setting = (keys: string): Found | undefined =>
    literals[Number(new RegExp(`\\b(?:${keys})\\s*[:=]\\s*"(\\d+)"`).exec(outline)?.[1])];
  const addresses = (found: Found[]): Target[] =>
    targetsOf(found.filter(({ text }) => ADDRESS.test(text)));
  const parts = [fromParts(setting('host'), setting('database|dbname'))].filter(isNamed);
  return [addresses(variables), addresses(literals), parts].find(({ length }) => length > 0);
}

/** A file that is not there yet has nothing to lose, and a computed one is most often a temporary one. */
function filesIn({ strings }: Code, scope: Scope): Target[] {
  return strings
    .filter((name) => SQLITE_FILE.test(name) && (scope.dir === undefined || scope.find(name)))
    .map((name) => ({ ...parseAddress(name), from: 'the command' }));
}
