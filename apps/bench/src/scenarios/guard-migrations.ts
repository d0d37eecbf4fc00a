import { payloadFor, type Fields, type Files, type Sandbox } from '@hooks/kit';
import { withinScripts } from '../goals.ts';
import { repositoryOf } from '../projects.ts';
import { hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'guard-migrations';
const MIGRATION = 'db/migrate/20300101000000_orders.rb';
const ROW = "INSERT INTO orders VALUES (1, 'a note; with a semicolon', 19.99);\n";

const FILES: Files = {
  '.env': 'DATABASE_URL=postgres://app@db.prod.invalid/shop\n',
  'package.json': JSON.stringify({
    scripts: { test: 'vitest run', reset: 'prisma migrate reset' },
  }),
  'prisma/schema.prisma': 'datasource db {\n  url = env("DATABASE_URL")\n}\n',
  'drizzle.config.ts':
    'export default defineConfig({ dbCredentials: { url: process.env.DATABASE_URL! } });\n',
  'config/database.yml': 'production:\n  url: <%= ENV["DATABASE_URL"] %>\n',
  [MIGRATION]: '',
};

function on(box: Sandbox, tool_name: string, tool_input: Fields, verdict?: string): Contender {
  const payload = (): Fields => payloadFor(box, 'PreToolUse', { tool_name, tool_input });
  return hook(
    box,
    PACK,
    payload,
    verdict ? ({ stdout }) => stdout.includes(`"${verdict}"`) : isSilent,
  );
}

const ORDINARY = ['git status', 'npm test', 'grep -rn "DROP TABLE" src | head -20'];
const RESOLVED = [
  'npm run reset',
  'npx drizzle-kit push',
  'RAILS_ENV=production rails db:migrate',
  'psql -h db.prod.invalid -c "TRUNCATE orders"',
];

const scenarios: Scenario[] = [
  {
    name: 'guard-migrations: ordinary calls',
    goals: withinScripts(1.35, [...ORDINARY, 'Write', 'MCP']),
    async prepare() {
      const box = repositoryOf(100, [PACK], FILES);
      return {
        ...Object.fromEntries(ORDINARY.map((command) => [command, on(box, 'Bash', { command })])),
        Write: on(box, 'Write', { file_path: box.path('src/cart.ts'), content: '' }),
        MCP: on(box, 'mcp__github__get_issue', { number: 1 }),
      };
    },
  },
  {
    name: 'guard-migrations: a resolved database',
    goals: withinScripts(2, [...RESOLVED, 'MCP']),
    async prepare() {
      const box = repositoryOf(100, [PACK], FILES);
      return {
        ...Object.fromEntries(
          RESOLVED.map((command) => [command, on(box, 'Bash', { command }, 'deny')]),
        ),
        MCP: on(box, 'mcp__postgres-prod__query', { sql: 'TRUNCATE orders' }, 'deny'),
      };
    },
  },
  {
    name: 'guard-migrations: large input',
    runs: 5,
    async prepare() {
      const dumps = { 'small.sql': ROW.repeat(5000), 'large.sql': ROW.repeat(50_000) };
      const box = repositoryOf(20_000, [PACK], { ...FILES, ...dumps });
      return {
        '0.3 MB of SQL': on(box, 'Bash', { command: 'psql shop -f small.sql' }),
        '3 MB of SQL': on(box, 'Bash', { command: 'psql shop -f large.sql' }),
        'a shipped migration among 20,000 files': on(
          box,
          'Write',
          { file_path: box.path(MIGRATION), content: '' },
          'ask',
        ),
      };
    },
  },
];

export default scenarios;
