import type { Tool } from '../tool.ts';
import { word } from '@hooks/shell';
import { targetsOf } from '@hooks/targets';

const DRIVER =
  /^(?:postgres|pgx|mysql|sqlite3?|mssql|sqlserver|redshift|tidb|clickhouse|vertica|ydb|turso|starrocks)$/;

export default {
  name: 'goose',
  singleDash: true,
  valued: '-dir --dir -env --env -table --table -certfile -timeout -dbstring',
  // The driver and the address may come before the command.
  normalise(args) {
    const at = args.findIndex(({ text }) => DRIVER.test(text));
    const address = args[at + 1];
    if (at < 0 || !address || /^(?:up|down|reset|redo)(?:-[a-z-]+)?$/.test(address.text))
      return args.filter((_, index) => index !== at);
    return args.toSpliced(at, 2, word('-dbstring'), address);
  },
  destroy: ['reset', 'down-to 0'],
  rollback: ['down|down-to|redo'],
  apply: ['up|up-by-one|up-to'],
  commands: '.+',
  others: ['status|version|create|fix|validate|init|env', 'configure|session|run|info'],
  targets({ scope, flag, value }) {
    scope.load([flag('-env --env')?.text ?? '.env']);
    return targetsOf(scope.argument(value('-dbstring')) ?? scope.variable('GOOSE_DBSTRING'));
  },
} satisfies Tool;
