import { pathMatcher, type Context } from '@hooks/core';
import { knownSecrets, knownSecretsOf, type KnownSecret, type KnownSecrets } from '@hooks/secrets';
import { filesIn } from './nearby.ts';
import type { Options } from './options.ts';
import { Places } from './places.ts';

const DEPTH = 4;

/** The known values, with those of the files under `secret` and without those under `exempt`. */
export function knownFor({ secret, exempt }: Options, context: Context): KnownSecrets {
  if (secret.length + exempt.length === 0) return knownSecretsOf(context);
  return context.once(knownFor, () => {
    const { project } = new Places(context);
    const listed = pathMatcher(secret, project, { anyCase: true }).matches;
    return knownSecrets({
      projectDir: project,
      env: context.env,
      files: secret.length > 0 ? filesIn(project, DEPTH).filter((path) => listed(path)) : [],
      isExempt: pathMatcher(exempt, project, { anyCase: true }).matches,
    });
  });
}

/** Such as `API_TOKEN (from .env)`. */
export function describeSecret({ name, file }: KnownSecret, places: Places): string {
  return `${name} (from ${file === undefined ? 'the environment' : places.show(file)})`;
}
