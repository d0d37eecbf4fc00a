import { dirname, join, resolve } from 'node:path';
import { isSkipped } from '@hooks/core';
import { handlersIn, type Manifest, type StoredHandler } from '@hooks/core/runtime';
import { LIST_FILE, listIn } from '@hooks/host/install';
import { manifestIn } from '../copies/source.ts';
import { placesOf, type Place } from '../place.ts';
import { isHosted, packsOf, scriptOf } from '../settings/handlers.ts';
import { hookFiles, type HookFile } from './hook-files.ts';

/** A pack as one file registers it. */
export interface InstalledPack {
  readonly name: string;
  readonly agent: string;
  readonly file: HookFile;
  readonly dir: string;
  /** Undefined where the copy is gone. */
  readonly manifest: Manifest | undefined;
  readonly handlers: readonly StoredHandler[];
}

/** Fills in the placeholders that the client knows. */
export function expandPath(
  text: string,
  projectDir: string,
  { pluginRoot = '' }: HookFile,
): string {
  return text.replace(/\$\{CLAUDE_(PROJECT_DIR|PLUGIN_ROOT)\}/g, (_, name) =>
    name === 'PROJECT_DIR' ? projectDir : pluginRoot,
  );
}

/** A pack whose copy is gone can be told from another tool's hook only by being among `known`. */
export function installedPacks(
  projectDir: string,
  known: readonly string[] = [],
  files = hookFiles(projectDir),
): InstalledPack[] {
  const claudes = files.flatMap((file) => {
    const packs = new Map<string, InstalledPack>();
    for (const stored of handlersIn(file.settings['hooks'])) {
      for (const [named, dir] of copiesOf(stored, file, projectDir)) {
        const manifest = manifestIn(dir);
        const name =
          manifest?.name ?? (isHosted(stored) || known.includes(named) ? named : undefined);
        if (name === undefined) continue;
        const handlers = [...(packs.get(name)?.handlers ?? []), stored];
        packs.set(name, { name, agent: 'claude', file, dir, manifest, handlers });
      }
    }
    return [...packs.values()];
  });
  const shared = placesOf(projectDir).filter(({ scope }) => scope !== 'local');
  return [...claudes, ...shared.flatMap(listedAt)];
}

/** Whether a command for this place is about this registration. */
export function isAt({ scope, agents }: Place, { agent, file }: InstalledPack): boolean {
  return file.scope === scope && agents.includes(agent);
}

function listedAt({ scope, hooksDir }: Place): InstalledPack[] {
  const file = { path: join(hooksDir, LIST_FILE), scope, text: undefined, settings: {} };
  return Object.entries(listIn(hooksDir)).flatMap(([agent, packs]) =>
    Object.keys(packs).map((name) => {
      const dir = join(hooksDir, name);
      return { name, agent, file, dir, manifest: manifestIn(dir), handlers: [] };
    }),
  );
}

/** The guards that would see a shell command in this project, each once. */
export function installedGuards(projectDir: string): InstalledPack[] {
  const guards = installedPacks(projectDir).filter(
    ({ name, manifest }) => manifest?.guard && !isSkipped(name),
  );
  return [...new Map(guards.map((guard) => [guard.name, guard])).values()];
}

function copiesOf(
  stored: StoredHandler,
  file: HookFile,
  projectDir: string,
): [name: string, dir: string][] {
  const script = scriptOf(stored);
  const names = packsOf(stored);
  if (script?.endsWith('hook.cjs'))
    return [[names[0] ?? '', dirname(resolve(projectDir, expandPath(script, projectDir, file)))]];
  return names.map((name) => [
    name,
    file.pluginRoot
      ? join(file.pluginRoot, 'dist', 'hook')
      : join(dirname(file.path), 'hooks', name),
  ]);
}
