import { byEachName, dockerCall, DOCKERS, type Flags, type Via, type Word } from '@hooks/shell';
import { kubeContextOf } from './clusters.ts';
import { inventoryOf } from './inventory.ts';
import { dockerEngineOf, flyAppOf, herokuAppOf, sshHostOf } from './machines.ts';
import type { Layer, Scope } from './scope.ts';

interface Wrapper extends Flags {
  readonly into: Word | undefined;
  /** What the wrapper itself sees. */
  readonly scope: Scope;
}

type LayerOf = (wrapper: Wrapper) => Layer | Promise<Layer>;

const LAYERS = byEachName<LayerOf>({
  'dotenv dotenv-cli': ({ value }) => ({ names: [value('-c --cascade')?.text || undefined] }),
  ssh({ scope, into, value, values }) {
    const { host, alias, isLocal } = sshHostOf(scope, into, value('-F')?.text, values('-o'));
    return isLocal ? { names: [alias] } : { remote: alias ?? host, names: [host] };
  },
  [DOCKERS]({ scope, into }) {
    const { compose, verb } = dockerCall(scope.invocation) ?? {};
    const { remote, names } = dockerEngineOf(scope);
    const container = verb === 'exec' ? [`container ${into?.text}`] : [];
    return {
      container: true,
      remote,
      names: [...names.slice(1), ...(compose ? composeNames(compose) : container)],
    };
  },
  async 'kubectl oc'({ scope, into, value }) {
    const { context, cluster, namespace, isLocal } = await kubeContextOf(scope, {
      context: value('--context')?.text,
      kubeconfig: value('--kubeconfig')?.text,
      namespace: value('-n --namespace')?.text,
    });
    return {
      remote: isLocal ? undefined : `cluster ${context ?? 'in use'}`,
      names: [isLocal ? undefined : cluster, namespace && `namespace ${namespace}`, into?.text],
      container: true,
    };
  },
  ansible(wrapper) {
    const { names, isLocal } = inventoryOf(wrapper.scope, wrapper, wrapper.into?.text ?? '');
    const [first, ...rest] = names.map(({ text }) => text);
    return isLocal ? {} : { remote: `inventory ${first}`, names: rest };
  },
  heroku(wrapper) {
    const app = herokuAppOf(wrapper.scope, wrapper)?.text;
    return {
      remote: app ? `Heroku app ${app}` : 'Heroku',
      names: [wrapper.value('-r --remote')?.text],
    };
  },
  'fly flyctl'({ scope, value }) {
    const app = value('-a --app')?.text ?? flyAppOf(scope, value('-c --config')?.text)?.text;
    return { remote: app ? `Fly app ${app}` : 'Fly' };
  },
  railway({ scope, value }) {
    const chosen = scope.earlier.findLast(
      ({ program, args }) => program === 'railway' && args[0]?.text === 'environment',
    );
    const environment = (value('-e --environment') ?? chosen?.args.slice(1).at(-1))?.text;
    return {
      remote: environment ? `Railway environment ${environment}` : 'Railway',
      injects: scope.invocation.args[0]?.text !== 'ssh',
    };
  },
  doppler({ scope, value }) {
    const config =
      (value('-c --config') ?? scope.variable('DOPPLER_CONFIG'))?.text ??
      /^[\s-]*config:\s*["']?([\w-]+)/m.exec(scope.read('doppler.yaml') ?? '')?.[1];
    return { ...injected('Doppler config', config), injects: true };
  },
  infisical: ({ value }) => injected('Infisical environment', value('-e --env')?.text),
  'vercel vc': ({ value }) => injected('Vercel environment', value('-e --environment')?.text),
  'netlify ntl': ({ value }) => injected('Netlify context', value('--context')?.text),
});

/** What one wrapper says about the place in which its command runs. */
export async function layerOf(
  { name, flags, into }: Via,
  scope: Scope,
): Promise<Layer | undefined> {
  return flags && LAYERS.get(name)?.({ ...flags, into, scope });
}

/** The names by which a Compose command picks its stack. */
export function composeNames({ values }: Flags): string[] {
  return values('-f --file -p --project-name').map(({ text }) => text.replace(/^.*\//, ''));
}

/** Variables from a secrets service. Those for development may well hold a local address. */
function injected(kind: string, environment: string | undefined): Layer {
  const name = environment && `${kind} ${environment}`;
  const isShared = environment !== undefined && !/^(?:dev|local|test|ci)/.test(environment);
  return isShared ? { injects: true, remote: name } : { names: [name] };
}
