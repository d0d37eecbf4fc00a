import { quote } from '@hooks/shell';
import { readData } from '../config/data.ts';
import { at, choicesOf, textOf, type Value } from '../config/value.ts';
import { expandReferences } from '../references.ts';
import type { Scope } from '../scope.ts';

const NAMES = ['compose.yaml', 'compose.yml', 'docker-compose.yml', 'docker-compose.yaml'];

export interface Service {
  readonly name: string;
  readonly image: string;
  /** The folder that it is built from or mounts, which then holds the project's config. */
  readonly project: string | undefined;
  /** What it runs when it is given no command, as shell text. */
  readonly command: string;
  readonly environment: ReadonlyMap<string, string>;
  readonly envFiles: readonly string[];
  /** The named volumes that `down --volumes` removes, by their names in Compose and in Docker. */
  readonly volumes: readonly string[];
  /** The file that defines it, as messages show it. */
  readonly file: string;
}

export async function serviceNames(scope: Scope): Promise<string[]> {
  return (await readServices(scope)).map(({ name }) => name);
}

/** The services of these files, or of the usual ones. The scope moves to their folder. */
export async function readServices(
  scope: Scope,
  given: readonly string[] = [],
  envFile = '.env',
): Promise<Service[]> {
  const usual = scope.findUp(...NAMES);
  const listed =
    given.length > 0 ? given : scope.variable('COMPOSE_FILE')?.text.split(/[:;](?!\\)/);
  const files = listed?.map((file) => scope.pathOf(file)) ?? [
    usual,
    usual?.replace(/\.ya?ml$/, '.override$&'),
  ];
  if (files[0] === undefined) return [];
  scope.enter(`${files[0]}/..`);
  scope.load([envFile]);
  const lookUp = (name: string): string | undefined => scope.variable(name)?.text;
  const documents: Value[] = [];
  for (const file of files) {
    documents.push(
      await readData(scope, file, {
        fill: ({ text, from }) => ({ text: expandReferences(text, lookUp), from }),
      }),
    );
  }
  const names = choicesOf(at(documents, 'services')).flatMap((each) =>
    each instanceof Map ? [...each.keys()] : [],
  );
  const file = scope.nameOf(files.findLast((path) => scope.find(path)) ?? '');
  return [...new Set(names)].map((name) => ({ ...serviceOf(name, documents, scope), file }));
}

/** Later documents add to earlier ones. */
function serviceOf(name: string, documents: Value[], scope: Scope): Omit<Service, 'file'> {
  const all = (key: string): Value[] =>
    choicesOf(at(documents, 'services', name, key)).filter(Boolean);
  const texts = (key: string, longForm: string): string[] =>
    all(key).flatMap((each) => textOf(each instanceof Map ? each.get(longForm) : each) ?? []);
  const sources = texts('volumes', 'source').map((mount) => mount.split(':')[0] ?? '');
  const variables = all('environment').flatMap((each): [string, string | undefined][] => {
    if (each instanceof Map) return [...each].map(([key, value]) => [key, textOf(value)]);
    const [, key = '', value] = /^([^=]*)(?:=(.*))?/s.exec(textOf(each) ?? '') ?? [];
    return [[key, value]];
  });
  const mounted = sources.find(
    (source) => /^\.(?:\/[\w-]*)?\/?$/.test(source) && scope.list(source).length > 0,
  );
  const built = all('build').length > 0 ? (texts('build', 'context').at(-1) ?? '.') : undefined;
  const command = documents.map((each) => at(each, 'services', name, 'command')).findLast(Boolean);
  return {
    name,
    command: Array.isArray(command)
      ? command.map((argument) => quote(textOf(argument) ?? '')).join(' ')
      : (textOf(command) ?? ''),
    image: texts('image', '').at(-1) ?? '',
    project: scope.pathOf(sources.includes('.') ? '.' : (built ?? mounted)),
    environment: new Map(
      variables.map(([key, value]) => [key, value ?? scope.variable(key)?.text ?? '']),
    ),
    envFiles: texts('env_file', 'path'),
    volumes: sources
      .filter((source) => /^\w/.test(source) && !at(documents, 'volumes', source, 'external'))
      .flatMap((source) => [source, textOf(at(documents, 'volumes', source, 'name')) ?? source]),
  };
}
