import { libpqTarget } from '../target/libpq.ts';
import type { Tool } from '../tool.ts';

export default {
  name: '',
  client: true,
  valued:
    '-h --host -p --port -U --username -d --dbname --maintenance-db -O --owner -T --template -E --encoding -j --jobs -F --format -f --file -n --schema -t --table -L --use-list --role',
  // pg_restore's -O takes no value.
  normalise: (args) =>
    args.some(({ text }) => /^(?:-d|--dbname)/.test(text))
      ? args.filter(({ text }) => text !== '-O')
      : args,
  actions({ invocation: { program }, has }) {
    if (has('-V --version')) return [];
    if (program !== 'pg_restore')
      return [{ effect: program === 'dropdb' ? 'destroy' : 'apply', label: program }];
    if (!has('-d --dbname') || has('-l --list')) return [];
    return [
      has('-c --clean')
        ? { effect: 'destroy', label: 'pg_restore --clean' }
        : { effect: 'apply', label: program },
    ];
  },
  targets(call) {
    const { flag, scope, operands } = call;
    const target = libpqTarget(call, flag('-d --dbname') ?? scope.argument(operands[0]));
    const server = flag('--maintenance-db') && libpqTarget(call, flag('--maintenance-db'));
    return [{ ...target, host: server?.host ?? target.host }];
  },
} satisfies Tool;
