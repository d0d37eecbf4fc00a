import { gravest, type Context, type InputOf, type Objection } from '@hooks/core';
import { mcpCallOf, parseAddress, placeTarget, plain, scopeOfProgram } from '@hooks/targets';
import type { McpCall, Target } from '@hooks/targets';
import { serverAddress } from './mcp-server.ts';
import type { Options } from './options.ts';
import { objectionTo, type Action } from './policy.ts';
import { LOOKS_LIKE_SQL, sqlActions } from './queries/sql.ts';

const ONLY_LOOKS =
  /search|docs|explain|analy[sz]e|validate|lint|format|generate|list|logs?\b|tuning|prepare/i;
const SQL_KEY = /^(?:sql(?:_?(?:query|text|statements?))?|statements?|migration_?sql)$/i;
const QUESTION_KEY = /^quer(?:y|ies)$/i;

/** On other servers and tools, a `query` may as well be a question in plain words. */
const TAKES_SQL = /(?:sql|postgres|maria|supabase).*__.*(?:query|execute|migration)|__.*sql/i;

const HOSTED_SERVER = /supabase|neon|planetscale|turso|cloudflare|cockroach/i;
const HOSTED_ID = /^(?:project_?(?:id|ref)|database_?id|branch_?id)$/i;
const NAME_KEY =
  /^(?:branch(?:_?name)?|env(?:ironment)?|project(?:_?name)?|instance|connection(?:_?name)?)$/i;

/** Tools that change a database without SQL. */
const DESTROYS =
  /^(?:drop[-_](?:database|collection|table)|(?:d1_)?database_delete|delete_(?:project|database|branch)|reset_(?:branch|database|from_parent)|migrate-reset|flush(?:db|all))$/;
const APPLIES = /^(?:(?:insert|update|delete)-many|merge_branch|complete_database_migration)$/;

export async function judgeMcpCall(
  input: InputOf<'beforeMcp'>,
  options: Options,
  context: Context,
): Promise<Objection | undefined> {
  const call = mcpCallOf(input);
  const tool = `the MCP server ${call.server}`;
  const objections = actionsOf(call).map(async (action) => {
    const scope = await scopeOfProgram(['mcp-server'], input.cwd, context);
    const placed = await placeTarget({ ...targetOf(call, context), ...action.on }, scope, options);
    return objectionTo({ tool, action, ...placed, scope }, context);
  });
  return gravest(await Promise.all(objections));
}

function actionsOf({ server, tool, fields }: McpCall): Action[] {
  const label = `Calling ${tool}`;
  const isUnfiltered =
    /^(?:update|delete)-many$/.test(tool) && Object.keys(fields.filter ?? {}).length === 0;
  if (isUnfiltered || DESTROYS.test(tool)) return [{ effect: 'destroy', label }];
  if (APPLIES.test(tool)) return [{ effect: 'apply', label }];
  // EXPLAIN ANALYZE runs its statement.
  if (ONLY_LOOKS.test(tool) && fields.analyze !== true) return [];
  const takesSql = TAKES_SQL.test(`${server}__${tool}`);
  const scripts = Object.entries(fields).flatMap(([key, value]) => {
    const texts = [value].flat().filter((each) => typeof each === 'string');
    if (QUESTION_KEY.test(key))
      return texts.filter((text) => takesSql || LOOKS_LIKE_SQL.test(text));
    return SQL_KEY.test(key) ? texts : [];
  });
  return sqlActions(scripts, /mysql|maria|planetscale/i.test(server) ? 'mysql' : 'postgres');
}

function targetOf({ server, texts }: McpCall, context: Context): Target {
  const named = (key: RegExp): string[] => texts(key).map(({ text }) => text);
  const [own] = named(/^(?:connection_?string|(?:database_?)?ur[il]|dsn)$/i);
  const stored = own ? undefined : serverAddress(server, context);
  const address = parseAddress(own ?? stored?.text ?? '');
  const [id] = named(HOSTED_ID);
  const isHosted =
    id !== undefined || (HOSTED_SERVER.test(server) && !address.host && !/local/i.test(server));
  return {
    ...address,
    database: plain(named(/^(?:database|db)(?:_?name)?$/i)[0]) ?? address.database ?? plain(id),
    remote: isHosted ? server : undefined,
    names: [server, ...named(NAME_KEY), address.database && id].flatMap(
      (name) => plain(name) ?? [],
    ),
    from: stored?.text ? stored.from : undefined,
  };
}
