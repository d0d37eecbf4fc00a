import { parseFlags } from '@hooks/shell';
import { readData } from './config/data.ts';
import { at, choicesOf, textOf, type Value } from '@hooks/shell/code';
import type { Scope } from './scope.ts';
import { soundsLikeProduction } from './words.ts';

const LOCAL_CLUSTER =
  /^(?:docker-desktop|docker-for-desktop|minikube|rancher-desktop|orbstack|colima(?:-.+)?|microk8s|k(?:ind|3d)-.+)$/;

const LOOPBACK = /^https?:\/\/(?:localhost|127\.[\d.]+|0\.0\.0\.0|\[::1\])(?:[:/]|$)/;

/** Commands that make a cluster the current context, with its name. */
const SELECTS = [
  /^aws .*update-kubeconfig .*--name[ =](\S+)/,
  /^gcloud .*clusters get-credentials ([^\s-]\S*)/,
  /^az aks get-credentials .*(?:-n|--name)[ =](\S+)/,
];

/** The values of a command's own flags. */
export interface KubeFlags {
  readonly context?: string | undefined;
  /** Where `context` was given. */
  readonly from?: string | undefined;
  /** A cluster's name or its server. */
  readonly cluster?: string | undefined;
  readonly kubeconfig?: string | undefined;
  readonly namespace?: string | undefined;
}

export interface KubeContext {
  readonly context: string | undefined;
  /** Absent where it has the context's name. */
  readonly cluster: string | undefined;
  /** Absent where nothing names one, so that it is `default`. */
  readonly namespace: string | undefined;
  /** Where the context was named, such as `current-context in ~/.kube/config`. */
  readonly from: string | undefined;
  readonly isLocal: boolean;
}

/** The context and namespace that kubectl would use. Of several files, the first to say wins. */
export async function kubeContextOf(scope: Scope, flags: KubeFlags = {}): Promise<KubeContext> {
  const { home } = scope;
  const listed = scope.variable('KUBECONFIG')?.text || `${home}/.kube/config`;
  const files = flags.kubeconfig ? [flags.kubeconfig] : listed.split(/;|(?<!(?:^|;)[A-Z]):/);
  const configs: Value[] = [];
  for (const file of files) configs.push(await readData(scope, file, { format: 'yaml' }));

  const chosen = chosenEarlier(scope, flags.kubeconfig ?? scope.variable('KUBECONFIG')?.text);
  const current = configs.map((config) => textOf(at(config, 'current-context')));
  const first = current.findIndex(Boolean);
  const context = flags.context ?? chosen.context ?? current[first];
  const entryIn = (list: string, name: string | undefined): Value =>
    choicesOf(at(configs, list)).find((each) => textOf(at(each, 'name')) === name);
  const entry = entryIn('contexts', context);
  const cluster = flags.cluster ?? textOf(at(entry, 'context', 'cluster'));
  const server = textOf(at(entryIn('clusters', cluster), 'cluster', 'server')) ?? flags.cluster;
  // A tunnel to production is on loopback too.
  const isLoopback = LOOPBACK.test(server ?? '') && !soundsLikeProduction(`${context} ${cluster}`);
  const file = scope.nameOf(files[first] ?? '').replace(`${home}/`, '~/');
  const stored = chosen.context ? 'selected earlier in the command' : `current-context in ${file}`;
  return {
    context,
    cluster: cluster === context ? undefined : cluster,
    namespace:
      flags.namespace ??
      (context === (chosen.context ?? current[first]) ? chosen.namespace : undefined) ??
      textOf(at(entry, 'context', 'namespace')),
    from: context && (flags.context ? (flags.from ?? 'the command') : stored),
    isLocal: isLoopback || LOCAL_CLUSTER.test(flags.cluster ?? context ?? ''),
  };
}

/** What `kubectl config`, kubectx, kubens and the tools that make or fetch a cluster have chosen on the same line. */
function chosenEarlier(
  { earlier }: Scope,
  kubeconfig = '',
): { context?: string; namespace?: string } {
  let chosen: { context?: string; namespace?: string } = {};
  for (const { program, args, env } of earlier) {
    const { operands, has, value } = parseFlags(args, { valued: '-n --namespace --kubeconfig' });
    // A choice is stored in the file that was in use.
    if (((value('--kubeconfig') ?? env.get('KUBECONFIG'))?.text ?? '') !== kubeconfig) continue;
    const whole = [program, ...args.slice(0, 20).map(({ text }) => text)].join(' ');
    const made = /^(?:kind create cluster|k3d cluster create|minikube start)/.test(whole);
    const fetched = SELECTS.map((pattern) => pattern.exec(whole)?.[1]).find(Boolean);
    if (made || fetched)
      chosen = { context: fetched ?? (program === 'minikube' ? program : `${program}-new`) };
    if (!/^(?:kubectl|oc|kubectx|kubens)$/.test(program)) continue;
    const line = [program, ...operands.map(({ text }) => text)].join(' ');
    const context = /^(?:kubectx|\w+ config use(?:-context)?) (\S+)$/.exec(line)?.[1];
    const namespace = has('--current')
      ? value('-n --namespace')?.text
      : /^kubens (\S+)$/.exec(line)?.[1];
    if (context) chosen = { context };
    if (namespace) chosen.namespace = namespace;
  }
  return chosen;
}
