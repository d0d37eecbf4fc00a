import { plain, targetsOf } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';

const LINKED_BY_DEFAULT = /^(?:db push|migrations? repair|projects delete)/;
const LINK = 'supabase/.temp/project-ref';

export default {
  name: 'supabase',
  valued:
    '--db-url --workdir --project-ref -p --password -f --file -o --output --profile --status --last --version',
  read: ['--dry-run'],
  destroy: ['db reset', 'stop --no-backup', 'migrations? down', 'projects delete'],
  apply: ['db push', 'migrations? up|repair|squash'],
  actions: (call) =>
    call.words[0] === 'db' && call.words[1] === 'query'
      ? sqlOf(call, { file: '-f --file', operands: call.words.slice(2) })
      : [],
  targets({ scope, flag, has, words }) {
    if (has('--db-url')) return targetsOf(flag('--db-url'));
    if (
      !has('--linked --project-ref') &&
      (has('--local') || !LINKED_BY_DEFAULT.test(words.join(' ')))
    ) {
      return [{ host: 'localhost', database: 'postgres', from: 'the local Supabase stack' }];
    }
    scope.enter(flag('--workdir')?.text);
    const given = flag('--project-ref') ?? scope.variable('SUPABASE_PROJECT_ID');
    const id = plain(given?.text ?? scope.read(scope.findUp(LINK))?.trim());
    return [
      { remote: 'Supabase', database: id, from: given?.from ?? (id ? LINK : 'the linked project') },
    ];
  },
} satisfies Tool;
