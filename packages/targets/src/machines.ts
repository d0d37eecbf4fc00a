import { matchesWildcards } from '@hooks/repo';
import { dockerCall, type Word } from '@hooks/shell';
import type { Found } from '@hooks/shell/config';
import { plain } from './address.ts';
import type { Scope } from './scope.ts';

const LOCAL_ENGINE =
  /^(?:$|unix:|npipe:|default$|desktop-|colima|orbstack|rootless|rancher|podman)|\/\/(?:localhost|127\.)/;

export interface SshHost {
  readonly host: string;
  /** The name in the command, where ssh's config gives it another. */
  readonly alias: string | undefined;
  readonly isLocal: boolean;
}

/** The machine that a destination such as `deploy@web` stands for, by ssh's config. */
export function sshHostOf(scope: Scope, destination: Word | undefined, file?: string): SshHost {
  const given =
    plain(destination?.text.replace(/^.*[@/]|:\d+$/g, '')) ??
    destination?.unset ??
    'another machine';
  let applies = true;
  let host = given;
  for (const [key, values] of sshSettings(scope, file ?? 'config', file === undefined)) {
    const matches = (pattern: string): boolean => matchesWildcards(given, [pattern]);
    if (key === 'match') applies = false;
    if (key === 'host')
      applies = values.some(matches) && !values.some((each) => matches(each.split(/^!/)[1] ?? ''));
    if (key !== 'hostname' || !applies) continue;
    // The first value counts.
    host = plain(values[0]?.replaceAll('%h', given)) ?? given;
    break;
  }
  const isLocal = /^(?:localhost|127\.0\.0\.1|::1)$/.test(host);
  return { host, alias: host === given ? undefined : given, isLocal };
}

function sshSettings(scope: Scope, file: string, inHome: boolean, depth = 0): [string, string[]][] {
  const home = scope.variable('HOME', 'USERPROFILE')?.text ?? '';
  const path = inHome
    ? file.replace(/^~|^(?!\/)/, (start) => (start ? home : `${home}/.ssh/`))
    : file;
  const files = path.includes('*')
    ? scope.list(`${path}/..`).filter((each) => matchesWildcards(each, [path]))
    : [path];
  const lines = files.flatMap((each) => scope.read(each)?.split('\n') ?? []);
  return lines.flatMap((line) => {
    const [name = '', ...values] = line.match(/[^\s="]+/g) ?? [];
    const key = name.toLowerCase();
    if (key !== 'include' || depth > 2) return [[key, values]];
    return values.flatMap((each) => sshSettings(scope, each, true, depth + 1));
  });
}

/** The engine that a Docker command talks to. `remote` is absent where it is on this machine. */
export function dockerEngineOf(
  scope: Scope,
  flagValue?: string,
): { remote: string | undefined; from: string | undefined } {
  const chosen = scope.earlier
    .map(dockerCall)
    .findLast((call) => call?.verb === 'context' && call.args[0]?.text === 'use')?.args[1];
  const given = flagValue === undefined ? undefined : { text: flagValue, from: 'the command' };
  const engine =
    given ??
    scope.variable('DOCKER_HOST', 'DOCKER_CONTEXT') ??
    scope.argument(chosen) ??
    currentDockerContext(scope);
  const name = engine?.text ?? '';
  const remote = LOCAL_ENGINE.test(name) ? undefined : `Docker host ${name.replace(/^.*[@/]/, '')}`;
  return { remote, from: engine?.from };
}

function currentDockerContext(scope: Scope): Found | undefined {
  const folder = scope.variable('DOCKER_CONFIG')?.text;
  const home = scope.variable('HOME', 'USERPROFILE')?.text;
  const config = scope.read(`${folder ?? `${home}/.docker`}/config.json`);
  const text = /"currentContext"\s*:\s*"([^"]+)"/.exec(config ?? '')?.[1];
  return text
    ? { text, from: `currentContext in ${folder ?? '~/.docker'}/config.json` }
    : undefined;
}

/** The Fly app of a command that has no `--app`. */
export function flyAppOf(scope: Scope, file = 'fly.toml'): Found | undefined {
  const text = /^app\s*=\s*["']([^"']+)/m.exec(scope.read(file) ?? '')?.[1];
  return scope.variable('FLY_APP') ?? (text ? { text, from: scope.nameOf(file) } : undefined);
}
