import { isAbsolute, join } from 'node:path';

const UNDER_HOME = { state: '.local/state', share: '.local/share' };

/** Always absolute. A user who has none, as in some containers, gets a folder that is not there. */
export function homeDir(): string {
  // What node:os would answer, without the half millisecond that it takes to load.
  const fromEnv = process.env[process.platform === 'win32' ? 'USERPROFILE' : 'HOME'];
  if (fromEnv && isAbsolute(fromEnv)) return fromEnv;
  try {
    return process.getBuiltinModule('node:os').userInfo().homedir;
  } catch {
    return '/nonexistent';
  }
}

/** Claude Code's own folder for this user. */
export function userConfigDir(): string {
  return process.env['CLAUDE_CONFIG_DIR'] || join(homeDir(), '.claude');
}

/** A path in the user's state folder: snapshots, logs, baselines. Nothing is created. */
export function stateDir(...parts: string[]): string {
  return join(userFolder('XDG_STATE_HOME', 'state'), ...parts);
}

/** Where an installed pack's heavy parts are, as a folder that holds `node_modules`. */
export function extrasDir(pack: string): string {
  return join(userFolder('XDG_DATA_HOME', 'share'), pack);
}

function userFolder(variable: string, kind: keyof typeof UNDER_HOME): string {
  const chosen = process.env[variable];
  // A relative one, such as a `~` that no shell expanded, would put state in the project.
  if (chosen && isAbsolute(chosen)) return join(chosen, 'hook-packs');
  const windows = process.platform === 'win32' && process.env['LOCALAPPDATA'];
  return windows
    ? join(windows, 'hook-packs', kind)
    : join(homeDir(), UNDER_HOME[kind], 'hook-packs');
}

/**
 * A short, stable folder name for a path or an id: 64 bits of FNV-1a, which spares each call the
 * loading of node:crypto. It is no defence against a chosen collision.
 */
export function hashOf(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (const byte of Buffer.from(text)) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, '0');
}
