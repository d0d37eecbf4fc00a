import { createSandbox, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../src/index.ts';
import { PASSWORD, PROD, STAGING, TEST } from './support.ts';

const mcpServers = {
  warehouse: { command: 'npx', args: ['server-postgres', STAGING] },
  'pg-scratch': { command: 'postgres-mcp', env: { DATABASE_URI: TEST } },
  mysql: { command: 'mcp-mysql', env: { MYSQL_HOST: 'db.example.com', MYSQL_DB: 'shop' } },
  'supabase-dev': { type: 'http', url: 'http://localhost:54321/mcp' },
};
const box = createSandbox({ files: { '.mcp.json': JSON.stringify({ mcpServers }) } });

test.for([
  ['postgres__query', { sql: 'INSERT INTO a VALUES (1)' }, 'pass'],
  ['postgres__query', { sql: 'DROP TABLE a' }, 'ask'],
  ['postgres-prod__execute_sql', { sql: 'UPDATE "a b" SET c = 1 WHERE d' }, 'deny'],
  ['postgres__query', { sql: 'CREATE TABLE a ()', connectionString: PROD }, 'deny'],
  ['warehouse__query', { sql: 'TRUNCATE a' }, 'deny'],
  ['pg-scratch__execute_sql', { sql: 'TRUNCATE a' }, 'pass'],
  ['mysql__mysql_query', { sql: 'ALTER TABLE a ADD b int' }, 'ask'],
  ['sqlite__write_query', { query: 'DELETE FROM a' }, 'ask'],
  ['supabase__execute_sql', { query: 'insert into a values (1)' }, 'ask'],
  ['supabase-dev__execute_sql', { query: 'insert into a values (1)' }, 'pass'],
  ['supabase__execute_sql', { project_id: 'abc', query: 'select 1' }, 'pass'],
  ['supabase__reset_branch', { branch_id: 'abc' }, 'deny'],
  ['supabase__search_docs', { query: 'drop table a' }, 'pass'],
  ['Neon__run_sql', { params: { projectId: 'a-1', sql: 'DROP TABLE a' } }, 'deny'],
  [
    'Neon__run_sql_transaction',
    { projectId: 'a-1', sqlStatements: ['select 1', 'create table a ()'] },
    'ask',
  ],
  ['mongodb__delete-many', { database: 'shop', collection: 'a' }, 'ask'],
  ['mongodb__delete-many', { database: 'shop', collection: 'a', filter: { b: 1 } }, 'pass'],
  ['mongodb__drop-database', { database: 'shop_test' }, 'pass'],
  ['github__search_code', { query: 'DROP TABLE users' }, 'pass'],
  ['github__create_issue', { title: 'DROP TABLE users', body: 'TRUNCATE a' }, 'pass'],
  ['context7__query-docs', { query: 'drop table in prisma' }, 'pass'],
  ['notion__query_database', { database_id: 'a', query: 'drop shipping ideas' }, 'pass'],
  ['notion__query_database', { query: 'Update the roadmap and set dates' }, 'pass'],
  ['notion__query', { query: 'Truncate long titles' }, 'pass'],
  ['db__query', { query: 'TRUNCATE orders' }, 'ask'],
  ['postgres-prod__query', { query: 'VACUUM FULL; DROP TABLE a' }, 'deny'],
  ['postgres-prod__explain_query', { sql: 'DELETE FROM a' }, 'pass'],
  ['postgres-prod__explain_query', { sql: 'DELETE FROM a', analyze: true }, 'deny'],
  ['supabase__delete_branch', { branch_id: 'abc' }, 'deny'],
] as const)('%s %j -> %s', async ([name, input, kind]) => {
  const [verdict] = await runEvent(
    pack,
    'PreToolUse',
    { tool_name: `mcp__${name}`, tool_input: input },
    { box },
  );
  expect(verdict?.kind ?? 'pass', verdict?.text).toBe(kind);
  expect(verdict?.text ?? '').not.toContain(PASSWORD);
});

test('a hosted project can be listed by its id', async () => {
  const fields = {
    tool_name: 'mcp__supabase__apply_migration',
    tool_input: { project_id: 'abc', query: 'create table a ()' },
  };
  expect(
    await runEvent(pack, 'PreToolUse', fields, { box, options: { development: ['abc'] } }),
  ).toEqual([]);
});

test.for([
  ['warehouse', 'db.prod.example.com/shop (.claude.json'],
  ['mysql', 'db.example.com/shop (.mcp.json'],
  ['reports', 'db.prod.example.com/shop (.claude.json'],
])('the server %s is looked up in the local, project and user scopes', async ([server, reason]) => {
  const own = createSandbox({ files: { '.mcp.json': JSON.stringify({ mcpServers }) } });
  const entry = { command: 'npx', args: ['server-postgres', PROD] };
  const config = {
    projects: { [own.path('.')]: { mcpServers: { warehouse: entry } } },
    mcpServers: { mysql: entry, reports: entry },
  };
  own.write({ 'config/.claude.json': JSON.stringify(config) });
  own.env.CLAUDE_CONFIG_DIR = own.path('config');
  const fields = { tool_name: `mcp__${server}__query`, tool_input: { sql: 'TRUNCATE a' } };
  const [verdict] = await runEvent(pack, 'PreToolUse', fields, { box: own });
  expect(verdict?.text).toContain(reason);
});
