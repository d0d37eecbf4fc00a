import { parseFlags } from '@hooks/shell';
import { readData } from './config/data.ts';
import { at, choicesOf, textOf, type Value } from '@hooks/shell/code';
import type { Scope } from './scope.ts';

const LOCAL_CLUSTER =
  /^(?:docker-desktop|docker-for-desktop|minikube|rancher-desktop|orbstack|colima(?:-.+)?|microk8s|k(?:ind|3d)-.+)$/;

/** The values of a command's own flags. */
export interface KubeFlags {
  readonly context?: string | undefined;
  readonly kubeconfig?: string | undefined;
  readonly namespace?: string | undefined;
}

export interface KubeContext {
  readonly context: string | undefined;
  /** Absent where nothing names one, so that it is `default`. */
  readonly namespace: string | undefined;
  /** Where the context was named, such as `current-context in ~/.kube/config`. */
  readonly from: string | undefined;
  readonly isLocal: boolean;
}

/** The context and namespace that kubectl would use. Of several files, the first to say wins. */
export async function kubeContextOf(scope: Scope, flags: KubeFlags = {}): Promise<KubeContext> {
  const home = scope.variable('HOME', 'USERPROFILE')?.text;
  const listed = scope.variable('KUBECONFIG')?.text || `${home}/.kube/config`;
  const files = flags.kubeconfig ? [flags.kubeconfig] : listed.split(/;|(?<!(?:^|;)[A-Z]):/);
  const configs: Value[] = [];
  for (const file of files) configs.push(await readData(scope, file, { format: 'yaml' }));

  const chosen = chosenEarlier(scope);
  const current = configs.map((config) => textOf(at(config, 'current-context')));
  const first = current.findIndex(Boolean);
  const context = flags.context ?? chosen.context ?? current[first];
  const entry = choicesOf(at(configs, 'contexts')).find(
    (each) => textOf(at(each, 'name')) === context,
  );
  const file = scope.nameOf(files[first] ?? '').replace(`${home}/`, '~/');
  return {
    context,
    namespace: flags.namespace ?? chosen.namespace ?? textOf(at(entry, 'context', 'namespace')),
    from:
      context && ((flags.context ?? chosen.context) ? 'the command' : `current-context in ${file}`),
    isLocal: LOCAL_CLUSTER.test(context ?? ''),
  };
}

/** What `kubectl config`, kubectx and kubens have chosen on the same line. */
function chosenEarlier({ earlier }: Scope): { context?: string; namespace?: string } {
  let chosen: { context?: string; namespace?: string } = {};
  for (const { program, args } of earlier) {
    if (!/^(?:kubectl|oc|kubectx|kubens)$/.test(program)) continue;
    const { operands, has, value } = parseFlags(args, { valued: '-n --namespace --kubeconfig' });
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
