import { sqlOf } from '../queries/input.ts';
import { libpqTarget } from '../libpq.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'psql',
  client: true,
  valued:
    '-c --command -d --dbname -f --file -h --host -p --port -U --username -v --set --variable -o --output -L --log-file -F --field-separator -R --record-separator -P --pset -T --table-attr',
  actions: (call) =>
    call.has('-l --list -V --version')
      ? []
      : sqlOf(call, { text: '-c --command', file: '-f --file' }),
  targets: (call) => [
    libpqTarget(call, call.flag('-d --dbname') ?? call.scope.argument(call.operands[0])),
  ],
} satisfies Tool;
