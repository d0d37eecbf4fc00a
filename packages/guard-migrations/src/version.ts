import { at, readData, textOf } from '@hooks/targets';
import type { Call } from './tool.ts';

/** The major version of an npm tool: as the command names it, as installed, or as the project asks for. */
export async function majorOf(
  { invocation, scope }: Call,
  name: string,
): Promise<number | undefined> {
  const named = invocation.via
    .flatMap((step) => step.invocation.args)
    .find(({ text }) => text.startsWith(`${name}@`));
  const installed = await readData(scope, scope.findUp(`node_modules/${name}/package.json`));
  const manifest = await readData(scope, scope.findUp('package.json'));
  const version =
    named?.text.slice(name.length + 1) ??
    textOf(
      at(installed, 'version') ??
        at(manifest, 'devDependencies', name) ??
        at(manifest, 'dependencies', name),
    );
  if (version === 'latest') return Infinity;
  const major = /^[\^~>=v ]*(\d+)/.exec(version ?? '')?.[1];
  return major === undefined ? undefined : Number(major);
}
