import { fieldOf } from '@hooks/core';
import { parseFlags, UNKNOWN, VALUED_FLAGS } from '@hooks/shell';
import { parseYaml } from '@hooks/shell/config';
import { kubeContextOf, type KubeFlags, type Scope } from '@hooks/targets';
import type { Call } from '../call.ts';
import { named, type Name, type Place, type Tool, type Tools } from '../tool.ts';

const NAMESPACE = /^(?:ns|namespaces?|projects?)$/i;
const LASTING =
  /^(?:ns|namespaces?|projects?|pvc?s?|persistentvolume(?:claim)?s?|volumesnapshots?|secrets?|crds?|customresourcedefinitions?)(?:\.|$)/i;
const UNREAD = 'resources that could not be read';
const MAX_DEPTH = 5;

interface Resource {
  readonly kind: string;
  readonly name?: string | undefined;
  readonly namespace?: string | undefined;
}

export async function clusterOf(
  scope: Scope,
  flags: KubeFlags,
  more: Place['names'] = [],
): Promise<Place> {
  const { context, cluster, namespace, from, isLocal } = await kubeContextOf(scope, flags);
  const name = (text: string | undefined): Name | undefined => (text ? { text } : undefined);
  return {
    names: [
      context ? { text: context, from } : undefined,
      named('cluster', name(cluster)),
      named('namespace', name(namespace)),
      ...more,
    ],
    isLocal,
  };
}

/** What a command names as `ns a b`, `pvc,secret --all`, `pvc/a`, or in its manifests. */
async function resourcesOf(call: Call): Promise<Resource[]> {
  const words = call.rest.map(({ text }) => text);
  const [first = '', ...names] = words;
  const kinds = first.includes(UNKNOWN) && !/^\w+\//.test(first) ? listedKinds(call) : first;
  const typed = kinds.includes('/')
    ? words.map((text) => ({ kind: text.split('/')[0] ?? '', name: text.split('/')[1] }))
    : kinds
        .split(',')
        .flatMap((kind) =>
          (names.length > 0 ? names : [undefined]).map((name) => ({ kind, name })),
        );
  const files = call.flags('-f --filename -k --kustomize').flatMap(({ text }) => text.split(','));
  const listed = await Promise.all(files.map((file) => manifestsIn(call, file, 0)));
  return [...typed, ...listed.flat()];
}

/** The kinds in `kubectl get pods -o name | xargs kubectl delete`. Any other list may hold anything. */
function listedKinds({ scope, program }: Call): string {
  const listings = scope.earlier.flatMap((earlier) => {
    const [verb, kinds] = parseFlags(earlier.args, { valued: VALUED_FLAGS.kubectl }).operands;
    return earlier.program === program && verb?.text === 'get' ? (kinds?.value ?? []) : [];
  });
  return listings.at(-1) ?? UNREAD;
}

async function manifestsIn(call: Call, path: string, depth: number): Promise<Resource[]> {
  const { scope, args } = call;
  const entries = depth > MAX_DEPTH ? [] : scope.list(path);
  const kustomization = entries.filter((entry) => /\/kustomization\.ya?ml$/.test(entry));
  const inside = args.has('-k --kustomize')
    ? kustomization
    : entries.filter(
        (entry) =>
          /\.(?:ya?ml|json)$/.test(entry) ||
          (args.has('-R --recursive') && scope.list(entry).length > 0),
      );
  const text =
    path === '-'
      ? (await scope.invocation.input?.read())?.value
      : entries.length > 0
        ? ''
        : scope.read(path);
  // What cannot be read, such as a URL, may hold anything.
  const resources: Resource[] = text === undefined ? [{ kind: UNREAD }] : [];
  for (const part of text?.split(/^---.*/m) ?? []) {
    const document = await parseYaml(part).catch(() => undefined);
    for (const item of [document, fieldOf(document, 'items')].flat()) {
      const metadata = fieldOf(item, 'metadata');
      const [kind = '', name, namespace] = [
        fieldOf(item, 'kind'),
        fieldOf(metadata, 'name'),
        fieldOf(metadata, 'namespace') ?? fieldOf(item, 'namespace'),
      ].map((each) => (typeof each === 'string' ? each : undefined));
      resources.push({ kind, name, namespace });
    }
    const parts = ['resources', 'bases']
      .flatMap((key) => fieldOf(document, key))
      .filter((each) => typeof each === 'string');
    inside.push(...parts.map((each) => `${path}/../${each}`));
    if (fieldOf(document, 'secretGenerator')) resources.push({ kind: 'Secret' });
  }
  for (const each of inside) resources.push(...(await manifestsIn(call, each, depth + 1)));
  return resources;
}

const isLasting = ({ kind }: Resource): boolean => LASTING.test(kind) || kind === UNREAD;

const kubectl: Tool = {
  defaultTarget: 'the current Kubernetes context',
  valued: VALUED_FLAGS.kubectl,
  dryRun: '--dry-run --local',
  preview: 'the same command with --dry-run=server',
  read: [
    'create token|apply view-last-applied',
    { verb: 'cp', when: ({ rest }) => !rest[1]?.text.includes(':') },
  ],
  destroy: [{ verb: 'delete', when: async (call) => (await resourcesOf(call)).some(isLasting) }],
  change: [
    'apply|create|delete|edit|patch|replace|set|scale|autoscale|expose|run|label|annotate|taint|drain|(un)?cordon|cp|rollout (restart|undo|pause|resume)',
  ],
  async place(call) {
    const resources = await resourcesOf(call);
    const own = resources.flatMap(({ kind, name }) => (NAMESPACE.test(kind) && name ? name : []));
    const spaces = resources.flatMap(({ namespace }) => namespace ?? []);
    const others = resources.filter((each) => isLasting(each) && !own.includes(each.name ?? ''));
    const place = await clusterOf(
      call.scope,
      {
        context: call.flag('--context')?.text,
        from: '--context',
        cluster: call.flag('--cluster -s --server')?.text,
        kubeconfig: call.flag('--kubeconfig')?.text,
        // A manifest's own namespace, or all of them, takes the place of the context's.
        namespace: call.args.has('-A --all-namespaces')
          ? '*'
          : (call.flag('-n --namespace')?.text ??
            (own.length + spaces.length > 0 ? '' : undefined)),
      },
      spaces.map((text) => ({ kind: 'namespace', text })),
    );
    const what = others.map(({ kind, name = '' }) => `${kind} ${name}`.trim()).join(', ');
    return {
      ...place,
      what: what && own.length > 0 ? `${what} and` : what,
      resources: own.map((text) => ({ kind: 'namespace', text })),
    };
  },
};

const helm: Tool = {
  defaultTarget: 'the current Kubernetes context',
  valued:
    '-n --namespace --kube-context --kubeconfig -f --values --set --set-string --version --timeout --cascade --description --repo',
  dryRun: '--dry-run',
  preview: 'the same command with --dry-run',
  destroy: ['uninstall|delete|del|un'],
  change: ['install|upgrade|rollback'],
  async place(call) {
    const context = call.flag('--kube-context') ?? call.variable('HELM_KUBECONTEXT');
    const flags = {
      context: context?.text,
      namespace: (call.flag('-n --namespace') ?? call.variable('HELM_NAMESPACE'))?.text,
      kubeconfig: call.flag('--kubeconfig')?.text,
    };
    const resources = (
      /^(?:install|upgrade|rollback)$/.test(call.verb) ? call.rest.slice(0, 1) : call.rest
    ).map((name) => named('release', name));
    return { ...(await clusterOf(call.scope, { ...flags, from: context?.from })), resources };
  },
};

export default { 'kubectl oc': kubectl, helm } satisfies Tools;
