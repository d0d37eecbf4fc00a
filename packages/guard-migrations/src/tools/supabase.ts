import { plain, targetsOf, type Found, type Scope } from '@hooks/targets';
import { sqlOf } from '../queries/input.ts';
import type { Tool } from '../tool.ts';
import { majorOf } from '../version.ts';

const ONLY_HOSTED = /^(?:projects|branches|backups) /;
const HOSTED_BEFORE_3 = /^(?:db push|migrations? repair)/;
const PROJECT_REF = /^[a-z]{20}$/;

export default {
  name: 'supabase',
  valued:
    '--db-url --workdir --project-ref -p --password -f --file -o --output --output-format --profile --status --last --version --log-level --network-id --dns-resolver --agent -t --timestamp',
  read: ['--dry-run', 'db query --read-only'],
  destroy: [
    'db reset',
    'stop --no-backup',
    'migrations? down',
    'projects|branches delete',
    'backups restore',
  ],
  apply: ['db push', 'migrations? up|repair|squash'],
  commands: 'db|migrations? .+',
  others: ['db diff|dump|pull|lint|start|query|advisors|schema|test', 'migrations? list|new|fetch'],
  actions: (call) =>
    call.words[0] === 'db' && call.words[1] === 'query' && !call.has('--read-only')
      ? sqlOf(call, { file: '-f --file', operands: call.words.slice(2) })
      : [],
  async targets(call) {
    const { scope, flag, has, words } = call;
    const command = words.join(' ');
    const given = flag('--db-url --remote --project-ref');
    if (has('--db-url') || given?.text.includes('://')) return targetsOf(given);
    // Where the version cannot be told, the older default is the safer guess.
    const isHostedByDefault =
      ONLY_HOSTED.test(command) ||
      (HOSTED_BEFORE_3.test(command) && ((await majorOf(call, 'supabase')) ?? 2) < 3);
    if (!has('--remote --linked --project-ref') && (has('--local') || !isHostedByDefault))
      return [{ host: 'localhost', database: 'postgres', from: 'the local Supabase stack' }];

    scope.enter(flag('--workdir')?.text);
    const isBranch = given !== undefined && has('--remote') && !PROJECT_REF.test(given.text);
    const project = (isBranch ? undefined : given) ?? linkedProject(scope);
    const branch = plain(isBranch ? given.text : words[0] === 'branches' ? words[2] : undefined);
    return [
      {
        remote: 'Supabase',
        database: plain(project?.text),
        names: branch ? [branch] : [],
        from: project?.from ?? 'the linked project',
      },
    ];
  },
} satisfies Tool;

function linkedProject(scope: Scope): Found | undefined {
  const file = scope.findUp('supabase/.link.json', 'supabase/.temp/project-ref');
  const text = /^\s*(\w+)\s*$|"([a-z]{20})"/
    .exec(scope.read(file) ?? '')
    ?.slice(1)
    .find(Boolean);
  const stored = file && text ? { text, from: scope.nameOf(file) } : undefined;
  return scope.variable('SUPABASE_PROJECT_ID') ?? stored;
}
