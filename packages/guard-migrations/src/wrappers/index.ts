import type { Wrapper } from '@hooks/shell';
import type { Choices, Layers, Unwrap } from './layer.ts';

interface Entry {
  /** An argument without which there is nothing to look into, so nothing is loaded. */
  readonly needs: RegExp;
  readonly load: () => Promise<Unwrap>;
}

const remote = (): Promise<typeof import('./remote.ts')> => import('./remote.ts');
const variables = (): Promise<typeof import('./variables.ts')> => import('./variables.ts');

const WRAPPERS: Readonly<Record<string, Entry>> = {
  'dotenv dotenv-cli dotenvx env-cmd': { needs: /^/, load: async () => (await variables()).dotenv },
  doppler: { needs: /^run$/, load: async () => (await variables()).doppler },
  railway: { needs: /^(?:run|ssh|environment)$/, load: async () => (await variables()).railway },
  'docker docker-compose podman podman-compose sail': {
    needs: /^(?:exec|run|-v|--volumes?|volume)$/,
    load: async () => (await import('./docker.ts')).docker,
  },
  'kubectl oc': { needs: /^(?:exec|run|use-context)$/, load: async () => (await remote()).kubectl },
  ssh: { needs: /^/, load: async () => (await remote()).ssh },
  heroku: { needs: /^run(?::detached)?$/, load: async () => (await remote()).heroku },
  'fly flyctl': { needs: /^console$/, load: async () => (await remote()).fly },
};

/** Wrappers for the command reader. What each one tells about the database goes into `layers`. */
export function wrappersFor(layers: Layers, projectDir: string): Record<string, Wrapper> {
  const choices: Choices = new Map();
  const wrapperOf =
    ({ needs, load }: Entry): Wrapper =>
    async (invocation) => {
      if (!invocation.args.some(({ text }) => needs.test(text))) return undefined;
      const [{ Scope }, unwrap] = await Promise.all([import('../target/scope.ts'), load()]);
      const scope = new Scope(invocation, [], projectDir);
      const { runs, layer } = (await unwrap(invocation, scope, choices)) ?? {};
      if (layer) layers.set(invocation, { ...layer, unreadable: scope.unreadable });
      return runs;
    };
  const entries = Object.entries(WRAPPERS).flatMap(([names, entry]) =>
    names.split(' ').map((name) => [name, wrapperOf(entry)] as const),
  );
  return Object.fromEntries(entries);
}
