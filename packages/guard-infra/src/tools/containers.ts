import { dockerCall, DOCKERS, word, type Invocation } from '@hooks/shell';
import { readServices } from '@hooks/shell/config';
import { dockerEngineOf } from '@hooks/targets';
import type { Call } from '../call.ts';
import type { Tool, Tools } from '../tool.ts';

const ANONYMOUS = /^[\da-f]{64}$/;

/** `rm $(docker ps -aq)`, with no filter between the two. */
function takesEveryContainer({ scope, args }: Call): boolean {
  const isListing = (each: Invocation): boolean =>
    /^(?:ps|ls|list)$/.test(dockerCall(each)?.verb ?? '');
  const at = scope.earlier.findLastIndex(isListing);
  const [listing, next] = at < 0 ? [] : scope.earlier.slice(at);
  return (
    args.operands.some(({ value }) => value === undefined) &&
    listing?.args.every(({ text }) => !/^(?:-[a-z]*f|--filter|-[ln]$|--la|compose$)/.test(text)) ===
      true &&
    !listing.program.includes('compose') &&
    !/^(?:[ef]?grep|rg|awk|head)$/.test(next?.program ?? '')
  );
}

/** Undefined where there is a stack whose file cannot be seen. Without either, Compose does nothing. */
async function namedVolumes({ scope, rest }: Call): Promise<string[] | undefined> {
  const compose = dockerCall(scope.invocation)?.compose;
  const start = scope.dir;
  scope.enter(compose?.value('--project-directory')?.text);
  const services = await readServices(scope, compose);
  scope.dir = start;
  const chosen = services.filter(
    ({ name }) => rest.length === 0 || rest.some(({ text }) => text === name),
  );
  const isHidden =
    start === undefined || scope.unreadable.length > 0 || compose?.has('-p --project-name');
  return services.length === 0 && isHidden
    ? undefined
    : [...new Set(chosen.flatMap(({ volumes }) => volumes))];
}

const docker: Tool = {
  defaultTarget: 'this machine',
  valued: '--filter --timeout --rmi',
  dryRun: '--dry-run',
  preview: 'docker volume ls, and docker ps -a',
  args(invocation) {
    const call = dockerCall(invocation);
    if (!call || call.compose?.has('--dry-run')) return [];
    const args = call.compose
      ? call.args.map((arg) => (arg.text === '-t' ? word('--timeout') : arg))
      : call.args;
    return [...(call.compose ? [word('compose')] : []), word(call.verb), ...args];
  },
  erase: [
    {
      verb: 'volume (rm|remove)',
      when: ({ rest }) => rest.length === 0 || rest.some(({ text }) => !ANONYMOUS.test(text)),
    },
    { verb: 'volume prune', with: '-a --all' },
    { verb: 'volume prune', when: ({ program }) => program === 'podman' },
    { verb: 'system prune', with: '--volumes' },
    'system reset',
    { verb: 'rm|remove', with: '-a --all', without: '--filter' },
    { verb: 'rm|remove', when: takesEveryContainer },
    {
      verb: 'compose down',
      with: '-v --volumes',
      when: async (call) => (await namedVolumes(call))?.length !== 0,
    },
  ],
  destroy: ['(stack|secret) (rm|remove|down)'],
  change: [
    '(compose )?(up|down|build|run|create|start|stop|restart|kill|pause|unpause|pull|rm|remove|rmi|update|scale|prune)',
    '(system|volume|image|network) (prune|rm|remove|create)|(stack|service) (deploy|create|update|scale|rollback|rm)',
  ],
  async place(call, effect) {
    const { scope, verb, rest } = call;
    const { remote, names, from } = dockerEngineOf(scope);
    const volumes =
      verb === 'compose down'
        ? await namedVolumes(call)
        : verb.startsWith('volume r')
          ? rest.map(({ text }) => text)
          : [];
    const lost = verb.startsWith('r')
      ? 'every container'
      : volumes?.length
        ? ''
        : 'the data in volumes';
    return {
      what: effect === 'erase' ? lost : undefined,
      isLocal: remote === undefined,
      resources: effect === 'erase' ? volumes?.map((text) => ({ kind: 'volume', text })) : [],
      names: names.map((text) => ({ text, from })),
    };
  },
};

const disk = (erase: string, dryRun: string): Tool => ({
  defaultTarget: 'this machine',
  dryRun,
  preview: dryRun && `the same command with ${dryRun.replace(/ .*/, '')}`,
  erase: [erase],
  place: ({ rest }) => ({ resources: rest, names: [], isLocal: true }),
});

export default {
  [DOCKERS]: docker,
  zfs: disk('destroy|rollback', '-n'),
  zpool: disk('destroy', ''),
  'lvremove lvreduce vgremove pvremove': disk('', '--test -t'),
} satisfies Tools;
