import { resolve } from 'node:path';
import { install, placeFor, UsageError, type Flags, type Source } from '@hooks/setup';
import { catalogHelp, packNames, sourceNamed, unknownPack } from '../catalog.ts';

const VERBS = [
  'remove',
  'update',
  'list',
  'doctor',
  'explain',
  'allow',
  'status',
  'run',
  'fork',
  'new',
];
const FOLDER = /^(\.{1,2}([\\/]|$)|[\\/]|[a-z]:)/i;

export async function installPacks(given: readonly string[], flags: Flags): Promise<void> {
  const place = placeFor(flags);
  const names = given.length > 0 ? given : await pickPacks(place.projectDir);
  const sources = new Map<string, Source>();
  for (const name of names) {
    const source = FOLDER.test(name)
      ? await (await import('../standalone/build-folder.ts')).builtPackIn(resolve(name))
      : sourceNamed(name, place.projectDir);
    if (!source) throw unknownPack(name, [...packNames(), ...VERBS]);
    sources.set(source.manifest.name, source);
  }
  if (sources.size === 0) return;
  const asksWhich = given.length === 0 && flags.agent === undefined && !flags.local;
  const agents = asksWhich
    ? await (await import('../picker.ts')).pickAgents(place.projectDir)
    : place.agents;
  if (agents.length > 0) await install({ ...place, agents }, [...sources.values()], flags);
}

async function pickPacks(projectDir: string): Promise<string[]> {
  if (!process.stdin.isTTY || !process.stdout.isTTY) {
    throw new UsageError(`Name a pack to install, or see --help.\n${catalogHelp()}`);
  }
  return (await import('../picker.ts')).pick(projectDir);
}
