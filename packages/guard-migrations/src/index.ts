import { definePack, fileOf, isRecord } from '@hooks/core';
import { judgeCommand } from './command.ts';
import { mayBeMigration } from './history/names.ts';

/** MCP tools that may reach a database, by the name of their server or their own. */
const DATABASE_TOOL =
  /sql|postgres|maria|mongo|redis|supabase|neon|planetscale|prisma|turso|cockroach|database|migrat|db(?![a-z])|dbhub|(?<![a-z])(?:pg|d1)(?![a-z])|__(?:\w+_)?(?:query|execute)$/i;

export default definePack({
  name: 'guard-migrations',
  summary:
    'Works out which database a command will reach, and stops it from harming one that matters.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: {
    beforeBash: judgeCommand,
    async beforeWrite(input, _, context) {
      if (!mayBeMigration(fileOf(input))) return undefined;
      return (await import('./history/changes.ts')).judgeEdit(input, context);
    },
    async beforeMcp(input, settings, context) {
      const hasSql = isRecord(input.tool_input) && 'sql' in input.tool_input;
      if (!hasSql && !DATABASE_TOOL.test(input.tool_name)) return undefined;
      return (await import('./resolver.ts')).judgeMcpCall(input, settings, context);
    },
  },
  async describe(settings, context) {
    return (await import('./resolver.ts')).describeProject(settings, context);
  },
});
