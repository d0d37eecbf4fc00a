import { matchesWildcards } from '@hooks/repo';
import { dockerCall, word, type Flags, type Word } from '@hooks/shell';
import type { Found } from '@hooks/shell/config';
import { plain } from './address.ts';
import { readSettings } from './config/ini.ts';
import type { Scope } from './scope.ts';

const LOCAL_ENGINE =
  /^(?:$|unix:|npipe:|default$|desktop-|colima|orbstack|rootless|rancher|podman)|\/\/(?:localhost|127\.)/;

export interface SshHost {
  readonly host: string;
  /** The name in the command, where ssh's config gives it another. */
  readonly alias: string | undefined;
  readonly isLocal: boolean;
}

/** The machine that a destination such as `deploy@web` stands for, by ssh's `-o` and config. */
export function sshHostOf(
  scope: Scope,
  destination: Word | undefined,
  file?: string,
  options: readonly Word[] = [],
): SshHost {
  const given =
    plain(destination?.text.replace(/^.*[@/]|:\d+$/g, '')) ??
    destination?.unset ??
    'another machine';
  let applies = true;
  let host = given;
  const settings = [
    ...options.map(({ text }) => settingIn(text)),
    ...sshSettings(scope, file ?? 'config', file === undefined),
  ];
  for (const [key, values] of settings) {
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

function settingIn(line: string): [string, string[]] {
  const [name = '', ...values] = line.match(/[^\s="]+/g) ?? [];
  return [name.toLowerCase(), values];
}

function sshSettings(scope: Scope, file: string, inHome: boolean, depth = 0): [string, string[]][] {
  const { home } = scope;
  const path = inHome
    ? file.replace(/^~|^(?!\/)/, (start) => (start ? home : `${home}/.ssh/`))
    : file;
  const files = path.includes('*')
    ? scope.list(`${path}/..`).filter((each) => matchesWildcards(each, [path]))
    : [path];
  const lines = files.flatMap((each) => scope.read(each)?.split('\n') ?? []);
  return lines.flatMap((line) => {
    const [key, values] = settingIn(line);
    if (key !== 'include' || depth > 2) return [[key, values]];
    return values.flatMap((each) => sshSettings(scope, each, true, depth + 1));
  });
}

/** The engine that a Docker command talks to. `remote` is absent where it is on this machine. */
export function dockerEngineOf(scope: Scope): {
  remote: string | undefined;
  names: string[];
  from: string | undefined;
} {
  const flag = dockerCall(scope.invocation)?.global.value(
    '-c --context -H --host --url --connection',
  );
  const chosen = scope.earlier
    .map(dockerCall)
    .findLast((call) => call?.verb === 'context' && call.args[0]?.text === 'use')?.args[1];

  const isPodman = scope.invocation.program.startsWith('podman');
  const variables = isPodman
    ? ['CONTAINER_HOST', 'CONTAINER_CONNECTION']
    : ['DOCKER_HOST', 'DOCKER_CONTEXT'];
  const engine =
    scope.argument(flag) ??
    variables.map((name) => scope.variable(name)).find((found) => found?.text) ??
    scope.argument(chosen) ??
    (isPodman ? undefined : currentDockerContext(scope));
  const name = engine?.text ?? '';
  const meta = `contexts/meta/${process.getBuiltinModule('node:crypto').createHash('sha256').update(name).digest('hex')}/meta.json`;
  const address = /"Host"\s*:\s*"([^"]+)"/.exec(dockerFile(scope, meta))?.[1] ?? name;
  if (LOCAL_ENGINE.test(address)) return { remote: undefined, names: [], from: engine?.from };
  const [shown, bare] = [name, address].map((each) =>
    each.replace(/^\w+:\/\/(?:.*@)?|(?::\d+)?(?:\/.*)?$/g, ''),
  );
  const host = address.startsWith('ssh:') ? sshHostOf(scope, word(bare ?? '')).host : bare;
  const names = [...new Set([shown, bare, host])].filter((each) => each !== undefined);
  return { remote: `Docker host ${shown}`, names, from: engine?.from };
}

function dockerFile(scope: Scope, name: string): string {
  return (
    scope.read(`${scope.variable('DOCKER_CONFIG')?.text ?? `${scope.home}/.docker`}/${name}`) ?? ''
  );
}

function currentDockerContext(scope: Scope): Found | undefined {
  const folder = scope.variable('DOCKER_CONFIG')?.text;
  const text = /"currentContext"\s*:\s*"([^"]+)"/.exec(dockerFile(scope, 'config.json'))?.[1];
  return text
    ? { text, from: `currentContext in ${folder ?? '~/.docker'}/config.json` }
    : undefined;
}

/** The Fly app of a command that has no `--app`. */
export function flyAppOf(scope: Scope, file = 'fly.toml'): Found | undefined {
  const text = /^app\s*=\s*["']([^"']+)/m.exec(scope.read(file) ?? '')?.[1];
  return scope.variable('FLY_APP') ?? (text ? { text, from: scope.nameOf(file) } : undefined);
}

/** The Heroku app of a command: by its flags, or else by the git remote that Heroku would pick. */
export function herokuAppOf(scope: Scope, { value }: Flags): Found | undefined {
  const app = scope.argument(value('-a --app'), '--app') ?? scope.variable('HEROKU_APP');
  if (app) return app;
  const file = scope.findUp('.git/config');
  const remote =
    scope.argument(value('-r --remote'), '--remote') ??
    readSettings(scope, file, 'heroku').get('remote');
  const all = (scope.read(file) ?? '').matchAll(/\[remote "(.+)"\][^[]*heroku\.com[:/]([\w-]+)/g);
  const [only, other] = [...all].filter(([, name]) => !remote || name === remote.text);
  return only?.[2] && !other ? { text: only[2], from: `git remote ${only[1]}` } : remote;
}
