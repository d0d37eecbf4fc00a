import type { Call } from '../call.ts';
import { named, type Tool, type Tools, type Verb } from '../tool.ts';
import { environmentsIn } from './shared.ts';

const FIELDS = '-f -F --field --raw-field';
const REPOSITORY = '/?repos/[^/]+/[^/]+';

const hasField = (call: Call, field: RegExp): boolean =>
  call.flags(FIELDS).some(({ text }) => field.test(text));

/** A request of `gh api`, which is a POST once it has fields. */
const api = (methods: string, path: string, when: (call: Call) => boolean = () => true): Verb => ({
  verb: 'api',
  when(call) {
    const method =
      call.flag('-X --method')?.text ?? (call.args.has(`${FIELDS} --input`) ? 'POST' : 'GET');
    const endpoint = call.rest[0]?.text.replace(/^https:\/\/[^/]+|\/?(?:\?.*)?$/g, '');
    return (
      new RegExp(`^(?:${methods}) (?:${path})$`, 'i').test(`${method} ${endpoint}`) && when(call)
    );
  },
});

const gh: Tool = {
  defaultTarget: 'GitHub',
  valued: `-R --repo -e --env -X --method -H --header --input -q --jq --visibility -b --body -t --title -n --notes -o --org -a --app --source -r --ref ${FIELDS}`,
  preview: 'the matching view or list command',
  destroy: [
    'repo delete|release delete(-asset)?|secret (delete|remove)',
    api('DELETE', `${REPOSITORY}(/releases(/assets)?/[^/]+|/environments/[^/]+)?|.*/secrets/[^/]+`),
  ],
  publish: [
    { verb: 'release (create|new)', without: '-d --draft' },
    { verb: 'release edit', when: (call) => call.flag('--draft')?.text === 'false' },
    { verb: 'repo (create|new)', with: '--public' },
    { verb: 'gist (create|new)', with: '-p --public' },
    { verb: 'repo edit', when: (call) => call.flag('--visibility')?.text === 'public' },
    api('POST', `${REPOSITORY}/releases`, (call) => !hasField(call, /^draft=true$/)),
    api('PATCH|POST', REPOSITORY, (call) =>
      hasField(call, /^(?:private=false|visibility=public)$/),
    ),
  ],
  change: [
    '(secret|variable) (set|delete|remove)|workflow run',
    api('POST|PUT|PATCH|DELETE', '.*/(environments/.*|deployments)'),
  ],
  place(call, effect) {
    const { verb, rest, scope } = call;
    const path = verb === 'api' ? (rest[0]?.text ?? '') : '';
    const inPath = (pattern: RegExp): { text: string } | undefined => {
      const text = pattern.exec(path)?.[1];
      return text && !text.includes('{') ? { text } : undefined;
    };
    const repository =
      (verb.startsWith('repo') ? rest[0] : inPath(/repos\/([^/]+\/[^/?]+)/)) ??
      call.flag('-R --repo') ??
      call.variable('GH_REPO') ??
      call.search(scope.findUp('.git/config'), /url = \S*github[^:/]*[:/](\S+?)(?:\.git)?$/m);
    const environments = [
      named('environment', call.flag('-e --env') ?? inPath(/environments\/([^/?]+)/)),
      ...environmentsIn(call.flags(FIELDS)),
    ];
    // A word in a repository's name does not make each of its settings production.
    if (effect === 'change')
      return {
        names: [...environments, verb === 'workflow run' ? named('workflow', rest[0]) : undefined],
      };
    const part = /^(?:release|secret|gist)/.exec(verb)?.[0];
    return {
      what: part
        ? `${part} ${rest[0]?.text ?? ''}`.trim()
        : effect === 'publish'
          ? 'all files and history'
          : path.replace(/\?.*/, ''),
      names: [
        ...environments,
        named(effect === 'publish' && !part ? 'the public repository' : 'repository', repository),
      ],
    };
  },
};

export default { gh } satisfies Tools;
