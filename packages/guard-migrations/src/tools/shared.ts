import { at, textOf, type Table } from '@hooks/shell/code';
import { readData, type Call } from '@hooks/targets';

/** The `key=value` pairs that a repeated flag gives, as in `-x env=prod`. */
export function pairsOf({ texts }: Call, from: string): Table {
  const pairs = texts(from).map((pair) => pair.split(/=(.*)/s));
  return new Map(pairs.map(([key = '', text = '']) => [key, { text, from }]));
}

/** Moves to the folder of a framework's script, as in `python api/manage.py`. */
export function enterFolderOf({ scope, invocation: { name, args } }: Call, script: string): void {
  const path = [name, ...args].find(({ text }) => text.endsWith(script))?.text;
  if (scope.find(path)) scope.enter(`${path}/..`);
}

/** The major version of an npm tool: as the command names it, as installed, or as the project asks for. */
export async function majorOf(
  { invocation, scope }: Call,
  name: string,
): Promise<number | undefined> {
  const args = invocation.via.flatMap((step) => step.invocation.args);
  const installed = await readData(scope, scope.findUp(`node_modules/${name}/package.json`));
  const manifest = await readData(scope, scope.findUp('package.json'));
  const version =
    args.find(({ text }) => text.startsWith(`${name}@`))?.text.slice(name.length + 1) ??
    textOf(at(installed, 'version')) ??
    textOf(at(manifest, 'devDependencies', name) ?? at(manifest, 'dependencies', name));
  if (version === 'latest') return Infinity;
  const major = /^[\^~>=v ]*(\d+)/.exec(version ?? '')?.[1];
  return major === undefined ? undefined : Number(major);
}
