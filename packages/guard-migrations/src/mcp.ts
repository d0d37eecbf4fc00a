import { join } from 'node:path';
import { isRecord, type Context, type InputOf } from '@hooks/core';
import { disk } from '@hooks/shell/node';
import type { Options } from './options.ts';
import { verdictFor, type Action, type Objection } from './policy.ts';
import { parseAddress, plain } from './target/address.ts';
import { expandReferences } from './target/references.ts';
import type { Target } from './target/target.ts';
import { tierOf } from './target/tier.ts';

const ONLY_LOOKS =
  /search|docs|explain|analy[sz]e|validate|lint|format|generate|list|logs?\b|tuning|prepare/i;
const SQL_KEY = /^(?:sql(?:_?(?:query|text|statements?))?|statements?|migration_?sql)$/i;
const QUESTION_KEY = /^quer(?:y|ies)$/i;

/** A `query` may as well be a question in plain words. */
const LOOKS_LIKE_SQL =
  /^\s*(?:--|\/\*|\(|(?:insert|replace|merge)\s+into|update\s[^;]{1,200}\sset\s|delete\s+from|(?:drop|alter|create)\s+(?:or\s+replace|table|database|schema|view|index|unique|type|function|trigger|policy|role|user|owned|extension|sequence|materialized|procedure|publication)\b|do\s+\$|(?:truncate|with|select|grant|revoke|begin|start|call|set|explain|use|pragma)\b)/i;

const HOSTED_SERVER = /supabase|neon|planetscale|turso|cloudflare|cockroach/i;
const HOSTED_ID = /^(?:project_?(?:id|ref)|database_?id|branch_?id)$/i;
const NAME_KEY =
  /^(?:branch(?:_?name)?|env(?:ironment)?|project(?:_?name)?|instance|connection(?:_?name)?)$/i;

/** Tools that change a database without SQL. */
const VERBS: readonly (readonly [RegExp, Action['effect']])[] = [
  [
    /^(?:drop[-_](?:database|collection|table)|(?:d1_)?database_delete|delete_(?:project|database)|reset_(?:branch|database|from_parent)|migrate-reset|flush(?:db|all))$/,
    'destroy',
  ],
  [/^(?:(?:insert|update|delete)-many|merge_branch|complete_database_migration)$/, 'apply'],
];

type Fields = Readonly<Record<string, unknown>>;

export async function judgeMcpCall(
  input: InputOf<'beforeMcp'>,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const [, server = '', tool = ''] = /^mcp__(.+?)__(.+)$/.exec(input.tool_name) ?? [];
  const given = isRecord(input.tool_input) ? input.tool_input : {};
  const fields = isRecord(given.params) ? given.params : given;
  const findings = (await actionsOf(server, tool, fields)).map((action) => {
    const target = { ...targetOf(server, fields, context.projectDir), ...action.on };
    return { tool: `the MCP server ${server}`, action, target, tier: tierOf(target, options) };
  });
  return verdictFor(findings, context);
}

async function actionsOf(server: string, tool: string, fields: Fields): Promise<Action[]> {
  const effect = VERBS.find(([pattern]) => pattern.test(tool))?.[1];
  if (effect) {
    const isUnfiltered =
      /^(?:update|delete)-many$/.test(tool) && Object.keys(fields.filter ?? {}).length === 0;
    return [{ effect: isUnfiltered ? 'destroy' : effect, label: `Calling ${tool}` }];
  }
  if (ONLY_LOOKS.test(tool)) return [];
  const scripts = Object.entries(fields).flatMap(([key, value]) => {
    const texts = [value].flat().filter((each) => typeof each === 'string');
    if (QUESTION_KEY.test(key)) return texts.filter((text) => LOOKS_LIKE_SQL.test(text));
    return SQL_KEY.test(key) ? texts : [];
  });
  const { sqlActions } = await import('./queries/sql.ts');
  return sqlActions(scripts, /mysql|maria|planetscale/i.test(server) ? 'mysql' : 'postgres');
}

function targetOf(server: string, fields: Fields, projectDir: string): Target {
  const named = (key: RegExp): string[] =>
    Object.entries(fields).flatMap(([name, value]) =>
      key.test(name) && typeof value === 'string' ? value : [],
    );
  const [own] = named(/^(?:connection_?string|(?:database_?)?ur[il]|dsn)$/i);
  const stored = own ? undefined : storedAddress(server, projectDir);
  const address = parseAddress(own ?? stored ?? '');
  const [id] = named(HOSTED_ID);
  const isHosted =
    id !== undefined || (HOSTED_SERVER.test(server) && !address.host && !/local/i.test(server));
  return {
    ...address,
    database: plain(named(/^(?:database|db)(?:_?name)?$/i)[0]) ?? address.database ?? plain(id),
    remote: isHosted ? server : undefined,
    names: [
      server,
      ...named(NAME_KEY).flatMap((name) => plain(name) ?? []),
      ...(id ? [id] : []),
    ].filter((name) => name !== id || address.database),
    from: stored && '.mcp.json',
  };
}

/** The database that the project's .mcp.json gives to a server. */
function storedAddress(server: string, projectDir: string): string | undefined {
  let config: unknown;
  try {
    config = JSON.parse(disk.read(join(projectDir, '.mcp.json')) ?? '{}');
  } catch {
    // The client starts no server from such a file, so this one is configured elsewhere.
    return undefined;
  }
  const entry =
    isRecord(config) && isRecord(config.mcpServers) ? config.mcpServers[server] : undefined;
  if (!isRecord(entry)) return undefined;
  const env = isRecord(entry.env) ? entry.env : {};
  const texts = [entry.args, Object.values(env)]
    .flat()
    .map((value) =>
      expandReferences(typeof value === 'string' ? value : '', (name) => process.env[name]),
    );
  const url = texts
    .map(
      (text) =>
        /(?:postgres|mysql|mariadb|mongodb|redis|sqlite|libsql|sqlserver)[\w+]*:\/\/.*/.exec(
          text,
        )?.[0],
    )
    .find(Boolean);
  const part = (key: RegExp): unknown => Object.entries(env).find(([name]) => key.test(name))?.[1];
  const [host, database = ''] = [part(/HOST$/), part(/(?:DB|DATABASE|DB_NAME)$/)];
  if (url ?? typeof host === 'string') return url ?? `db://${String(host)}/${String(database)}`;
  // A server on this machine, such as the local Supabase stack's.
  return typeof entry.url === 'string'
    ? /^http:\/\/(?:localhost|127\.0\.0\.1)\b/.exec(entry.url)?.[0]
    : undefined;
}
