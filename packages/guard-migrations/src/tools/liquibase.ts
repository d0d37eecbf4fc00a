import { word } from '@hooks/shell';
import { readSettings, targetsOf } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'liquibase',
  valued:
    '--url --sql --sql-file --defaults-file --changelog-file --change-log-file --username --password --contexts --log-level --search-path --classpath --driver',
  // `dropAll` and `--defaultsFile` are the older spellings.
  normalise: (args) =>
    args.map((arg) =>
      word(
        arg.text.replace(/^-*[a-zA-Z]+(?==|$)/, (name) =>
          name.replace(/\B[A-Z]+/g, '-$&').toLowerCase(),
        ),
        arg,
      ),
    ),
  read: ['(?!execute)[\\w-]+-sql'],
  destroy: ['drop-all'],
  rollback: ['rollback[\\w-]*|update-testing-rollback'],
  apply: [
    'update[\\w-]*|tag|changelog-sync[\\w-]*|clear-check-?sums|release-locks|mark-next-change-?set-ran',
  ],
  commands: '[a-z][\\w-]+',
  others: [
    'execute-sql|status|history|validate|diff[\\w-]*|snapshot[\\w-]*|generate-change-?log|calculate-check-?sum|db-doc|list-locks|tag-exists|unexpected-change-?sets|init|lpm|checks|connect',
  ],
  actions: (call) =>
    call.words[0] === 'execute-sql' ? sqlOf(call, { text: '--sql', file: '--sql-file' }) : [],
  targets({ scope, flag }) {
    const file = (flag('--defaults-file') ?? scope.variable('LIQUIBASE_DEFAULTS_FILE'))?.text;
    const settings = readSettings(scope, file ?? 'liquibase.properties');
    const stored = settings.get('liquibase.command.url') ?? settings.get('url');
    return targetsOf(flag('--url') ?? scope.variable('LIQUIBASE_COMMAND_URL') ?? stored);
  },
} satisfies Tool;
