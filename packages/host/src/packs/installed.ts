import { existsSync, readdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { attempt, fieldOf, messageOf, readJson, type Pack } from '@hooks/core';
import {
  handlersIn,
  HOST_FOLDER,
  isHostCommand,
  manifestIn,
  taggedPacks,
  type Manifest,
  type StoredHandler,
} from '@hooks/core/runtime';
import { unpacked } from '../archive.ts';

/** What the host knows of a pack without loading it. */
export interface Installed
  extends
    Pick<Manifest, 'name' | 'events' | 'occasions' | 'stage' | 'services'>,
    Pick<Pack, 'onError'> {
  readonly installDir: string;
  /** Where its code is unpacked, or why it cannot be. */
  readonly packDir?: string;
  readonly fault?: string;
  readonly libraries?: string;
}

/** Our handlers in one settings file. */
export interface Registered {
  readonly file: string;
  readonly handlers: readonly StoredHandler[];
}

export function registeredIn(file: string): Registered {
  const settings: unknown = existsSync(file) && readJson(file);
  const handlers = handlersIn(fieldOf(settings, 'hooks'));
  return { file, handlers: handlers.filter(({ handler }) => isHostCommand(handler['command'])) };
}

export function namesIn({ handlers }: Pick<Registered, 'handlers'>): string[] {
  return [...new Set(handlers.flatMap(({ handler }) => taggedPacks(handler['statusMessage'])))];
}

/** The folders of a source that hold a pack for the host. */
export function packFolders(source: string): string[] {
  const folders = attempt(() => readdirSync(source)) ?? [];
  return folders.map((name) => join(source, name)).filter((dir) => manifestIn(dir)?.format === 2);
}

/** The pack in a folder, unpacked. One that cannot be is known by what its handlers say. */
export function installedIn(
  installDir: string,
  codeDir: string,
  name = '',
  handlers: readonly StoredHandler[] = [],
): Installed {
  const manifest = manifestIn(installDir);
  if (manifest?.format !== 2) {
    const events = handlers
      .filter((stored) => namesIn({ handlers: [stored] }).includes(name))
      .map(({ event }) => event);
    const fault = 'its files are missing; restore them with: npx @hooks/install update';
    // Only a guard registers for a skill's commands. Any other pack may be the one that runs the tests.
    const role = events.includes('PreSkillShellCommand')
      ? ({ onError: 'ask' } as const)
      : ({ stage: 'test' } as const);
    return { name, events, occasions: [], services: [], installDir, fault, ...role };
  }
  const { events, occasions, stage, services, libraries, guard } = manifest;
  const known = {
    name: manifest.name,
    events,
    occasions,
    stage,
    services,
    libraries,
    installDir,
    onError: guard ? 'ask' : 'warn',
  } as const;
  try {
    unpacked(manifest.libraries, sharedFolders(installDir), codeDir);
    return { ...known, packDir: unpacked(manifest.code, [installDir], codeDir) };
  } catch (error) {
    return { ...known, fault: messageOf(error) };
  }
}

/** Where a pack's libraries may lie: as installed for a team, for one person, and as built. */
function sharedFolders(installDir: string): string[] {
  const host = join(dirname(installDir), HOST_FOLDER);
  return [host, `${host}.local`, installDir];
}
