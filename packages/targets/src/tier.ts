import { matchesWildcards } from '@hooks/repo';

import type { Target } from './target.ts';
import { soundsLikeProduction, soundsLikeTest } from './words.ts';

export type Tier = 'production' | 'remote' | 'local' | 'test';

/** What the user has said about targets. An entry is a name, in which `*` stands for any text. */
export interface TargetOptions {
  readonly production: readonly string[];
  /** Remote targets that count as local. */
  readonly development?: readonly string[];
  /** Targets that count as test ones. */
  readonly disposable: readonly string[];
}

const THIS_MACHINE =
  /^(?:(?:.+\.)?localhost|127(?:\.\d+){3}|0\.0\.0\.0|::1?|host\.(?:docker|containers)\.internal|\.|\(local(?:db)?\)|\/(?!cloudsql\/).*)$/i;

/** What Compose files, Sail, DDEV and dev containers call a database service. */
const STOCK_SERVICE = /^(?:db|database|postgres(?:ql)?|pgsql|mysql|mariadb|mongo(?:db)?|redis)$/;

export function isLocalHost(host: string): boolean {
  return THIS_MACHINE.test(host) || STOCK_SERVICE.test(host);
}

/** `services` are further hosts that are containers on this machine. */
export function tierOf(
  target: Target,
  options: TargetOptions,
  services: readonly string[] = [],
): Tier {
  const { host, database, remote, environment, names = [], from } = target;
  if (target.inMemory) return 'test';
  const hosts = host?.split(',') ?? [];
  const address = [...hosts, database, ...hosts.map((each) => `${each}/${database}`)];
  const all = [...address, remote, environment, ...names].filter((name) => name !== undefined);
  const listedIn = (patterns: readonly string[] = []): string[] =>
    patterns.filter((pattern) =>
      all.some((name) => matchesWildcards(name.toLowerCase(), [pattern.toLowerCase()])),
    );
  if (listedIn(options.production).length > 0) return 'production';

  const [disposable, development] = [listedIn(options.disposable), listedIn(options.development)];
  // `live_chat_dev` can be excused by name, but `*.example.com` does not excuse its prod host.
  const excused = [...disposable, ...development].filter(soundsLikeProduction);
  const suspects = [
    ...hosts,
    fileName(database),
    remote,
    environment,
    ...names,
    withoutFolders(from),
  ];
  const isExcused = (name: string): boolean =>
    excused.some((pattern) =>
      [pattern, ...pattern.split('/')].some((part) =>
        matchesWildcards(name.toLowerCase(), [part.toLowerCase()]),
      ),
    );
  if (suspects.some((name) => name && soundsLikeProduction(name) && !isExcused(name))) {
    return 'production';
  }

  if (disposable.length > 0) return 'test';
  const isHere = !remote && hosts.every((each) => isLocalHost(each) || services.includes(each));
  if (!isHere && development.length === 0) return 'remote';
  return !target.defaultName && soundsLikeTest(fileName(database) ?? '') ? 'test' : 'local';
}

/** The folders that a project happens to lie in say nothing about its data. */
function fileName(database: string | undefined): string | undefined {
  return database?.split(/[\\/]/).at(-1);
}

function withoutFolders(from: string | undefined): string | undefined {
  return from?.replace(/(?<= in |^)(?:(?! in ).)*\//, '');
}
