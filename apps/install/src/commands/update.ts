import { join } from 'node:path';
import { findProjectDir, firstFew } from '@hooks/core';
import { safeText } from '@hooks/core/runtime';
import {
  agentsIn,
  inspectCopy,
  install,
  installedPacks,
  isNewer,
  paint,
  placesOf,
  REBUILD,
  type Flags,
  type InstalledPack,
  type Source,
} from '@hooks/setup';
import { packNames, sourceNamed, unknownPack } from '../catalog.ts';

export async function updatePacks(names: readonly string[], flags: Flags): Promise<void> {
  const projectDir = findProjectDir(process.cwd());
  const installed = installedPacks(projectDir, packNames());
  const absent = names.find((name) => !installed.some((pack) => pack.name === name));
  if (absent !== undefined) {
    throw packNames().includes(absent)
      ? new Error(`${absent} is not installed.`)
      : unknownPack(absent);
  }
  const only = flags.user ? 'user' : flags.local ? 'local' : undefined;
  const named = agentsIn(flags.agent);
  const wanted = installed.filter(
    ({ name, agent, file }) =>
      (named?.includes(agent) ?? true) &&
      (names.length === 0 || names.includes(name)) &&
      file.scope === (only ?? file.scope),
  );
  if (wanted.length === 0) console.log('No pack is installed here.');

  for (const place of placesOf(projectDir)) {
    const here = installed.filter(({ file }) => file.scope === place.scope);
    const packs = new Map(
      here.filter((pack) => wanted.includes(pack)).map((pack) => [pack.name, pack]),
    );
    // A copy is shared, so its handlers are brought up to date for every agent that has it.
    const byAgents = new Map<string, Source[]>();
    for (const pack of packs.values()) {
      const agents = here.flatMap(({ name, agent }) => (name === pack.name ? agent : [])).join();
      const source = sourceFor(pack, projectDir, flags.force ?? false);
      if (source) byAgents.set(agents, [...(byAgents.get(agents) ?? []), source]);
    }
    for (const [agents, sources] of byAgents)
      await install({ ...place, agents: agents.split(',') }, sources, flags);
  }
  for (const { name } of wanted.filter(({ file }) => file.scope === 'plugin')) {
    skip(name, 'it is a plugin. Update it with: claude plugin update');
  }
}

/** What to update a pack from. Where it is best left as it is, this says why. */
function sourceFor(
  { name, dir, manifest }: InstalledPack,
  projectDir: string,
  force: boolean,
): Source | undefined {
  const source = sourceNamed(manifest?.package ?? name, projectDir);
  if (!source || (manifest && manifest.package !== source.manifest.package)) {
    const next =
      manifest?.format === 1
        ? `It still runs, but outside the host, and must be rebuilt to join it. ${REBUILD}`
        : 'Install that again to update it.';
    return skip(name, `it came from ${manifest?.package}. ${next}`);
  }
  if (source.manifest.format !== 2)
    return skip(name, `the project pins an old ${source.manifest.package}. Upgrade that first.`);
  if (force) return source;
  const { edited } = inspectCopy(dir);
  if (edited.length > 0) {
    process.exitCode = 1;
    return skip(
      name,
      `its copy has been edited (${firstFew(edited, 3).join(', ')}). Add --force to replace it; a backup is kept.`,
    );
  }
  const isPinned = source.hookDir.startsWith(
    join(projectDir, 'node_modules', source.manifest.package),
  );
  if (manifest && !isPinned && isNewer(manifest.version, source.manifest.version)) {
    return skip(
      name,
      `its ${manifest.version} is newer than this installer's ${source.manifest.version}.`,
    );
  }
  return source;
}

function skip(name: string, why: string): undefined {
  console.log(`${paint.yellow('!')} ${paint.bold(name)} was left alone: ${safeText(why)}`);
}
