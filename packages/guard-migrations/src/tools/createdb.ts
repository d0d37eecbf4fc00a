import { libpqTarget } from '../libpq.ts';
import type { Tool } from '../tool.ts';

/** createdb and dropdb. */
export default {
  name: '',
  client: true,
  valued:
    '-h --host -p --port -U --username --maintenance-db -O --owner -T --template -E --encoding -D --tablespace -l --locale',
  actions: ({ invocation: { program }, has }) =>
    has('-V --version')
      ? []
      : [{ effect: program === 'dropdb' ? 'destroy' : 'apply', label: program }],
  targets(call) {
    const target = libpqTarget(call, call.scope.argument(call.operands[0]));
    return [
      { ...target, host: libpqTarget(call, call.flag('--maintenance-db')).host ?? target.host },
    ];
  },
} satisfies Tool;
