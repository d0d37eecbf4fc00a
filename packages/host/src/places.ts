import { join } from 'node:path';
import { hashOf, homeDir, stateDir } from '@hooks/core';

/** A path in the host's part of the state folder. */
export function hostDir(...parts: string[]): string {
  return stateDir('host', ...parts);
}

/** The host's folder as handlers know it, which know no LOCALAPPDATA. It has a spare relay. */
export function relayDir(): string {
  return process.platform === 'win32' ? join(homeDir(), '.local/state/hook-packs/host') : hostDir();
}

/** Where a client's worker can be reached. The relay works out the same name. */
export function runDir(client: string): string {
  return join(relayDir(), 'run', `${client}-${process.env['CLAUDE_CODE_SESSION_ID'] ?? ''}`);
}

/** The installer touches a pack's file in here, so that a removal is not taken for git's doing. */
export function removalsDir(hooksDir: string): string {
  return hostDir('removed', hashOf(hooksDir));
}

/** The lines of git's info/exclude for a personal file, which a removal takes out again. */
export function excludeEntry(path: string): string {
  return `\n# hook-packs: a personal file\n**/${path}\n`;
}

/** How the launcher was started, and where it has unpacked the libraries. */
export interface Launch {
  readonly launcherDir: string;
  readonly codeDir: string;
  /** The hash of the libraries that this host is a part of. */
  readonly libraries: string;
}
