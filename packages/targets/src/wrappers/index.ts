import type { Wrapper } from '@hooks/shell';
import type { Choices, Layers, WrapperName } from './layer.ts';

/** Each wrapper's programs, and an argument without which there is nothing to look into. */
const WRAPPERS = {
  dotenv: ['dotenv dotenv-cli dotenvx env-cmd', /^/],
  doppler: ['doppler', /^run$/],
  railway: ['railway', /^(?:run|ssh|environment)$/],
  docker: [
    'docker docker-compose podman podman-compose sail',
    /^(?:exec|run|-vt?|--volumes?(?:=true)?|volume)$/,
  ],
  kubectl: ['kubectl oc', /^(?:exec|run|use-context)$/],
  ssh: ['ssh', /^/],
  heroku: ['heroku', /^run(?::detached)?$/],
  fly: ['fly flyctl', /^console$/],
} satisfies Record<WrapperName, [string, RegExp]>;

/** Wrappers for the command reader. What each one tells about the database goes into `layers`. */
export function wrappersFor(layers: Layers, projectDir: string): Record<string, Wrapper> {
  const choices: Choices = new Map();
  const entries = Object.entries(WRAPPERS).flatMap(([name, [programs, needs]]) => {
    const wrapper: Wrapper = async (invocation) => {
      if (!invocation.args.some(({ text }) => needs.test(text))) return undefined;
      const { unwrap } = await import('./unwrap.ts');
      const found = await unwrap(name as WrapperName, invocation, choices, projectDir);
      if (found) layers.set(invocation, found.layer);
      return found?.runs;
    };
    return programs.split(' ').map((program) => [program, wrapper] as const);
  });
  return Object.fromEntries(entries);
}
