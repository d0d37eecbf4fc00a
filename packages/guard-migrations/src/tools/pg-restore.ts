import { libpqTarget } from '../libpq.ts';
import type { Tool } from '../tool.ts';

export default {
  name: 'pg_restore',
  client: true,
  valued:
    '-h --host -p --port -U --username -d --dbname -j --jobs -F --format -f --file -n --schema -t --table -L --use-list --role',
  read: ['-l|--list'],
  destroy: ['-c|--clean -d|--dbname'],
  apply: ['-d|--dbname'],
  targets: (call) => [libpqTarget(call, call.flag('-d --dbname'))],
} satisfies Tool;
