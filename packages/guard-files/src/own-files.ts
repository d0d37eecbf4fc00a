import { userConfigDir, type Context } from '@hooks/core';
import { parentOf } from '@hooks/shell';
import { disk } from '@hooks/shell/node';
import { below, real, type Places } from './places.ts';

const CLAUDE_SETTINGS = 'settings.json settings.local.json hook-packs.json hook-packs.local.json';

/** By an agent's folder in a project or a home: what in it holds hooks, or decides whether they run. */
const AGENT_FILES: Readonly<Record<string, string>> = {
  '.claude': `${CLAUDE_SETTINGS} plugins hooks/host hooks/agents.info`,
  '.codex': 'hooks.json config.toml',
  '.copilot': 'hooks config.json settings.json',
  '.github': 'hooks copilot/settings.json copilot/settings.local.json',
  '.gemini': 'settings.json trustedfolders.json',
  '.qwen': 'settings.json trustedfolders.json',
  '.opencode': 'plugins plugin opencode.json opencode.jsonc',
  '.config/opencode': 'plugins plugin opencode.json opencode.jsonc',
};
/** Variables that move an agent's folder. */
const MOVED_BY = {
  CODEX_HOME: '.codex',
  COPILOT_HOME: '.copilot',
  OPENCODE_CONFIG_DIR: '.opencode',
};
const AGENT_FOLDER =
  /^(.*)\/(\.(?:claude|codex|copilot|github|gemini|qwen|opencode|config\/opencode))(?=\/|$)/i;
const ELSEWHERE = /\/(?:\.claude\.json|claude-?code\/managed-settings(?:\.json|\.d\/.*))$/i;

/**
 * Whether changing a path could switch a guard off: it is an agent's settings or an options file,
 * part of an installed pack or plugin, our state, or a folder of these that goes `whole`.
 */
export function ownFiles(
  places: Places,
  env: Context['env'],
): (path: string, whole: boolean) => boolean {
  const { project, home, state } = places;
  const roots = new Map([
    [real(`${project}/.claude`), '.claude'],
    [real(userConfigDir()), '.claude'],
  ]);
  for (const [name, kind] of Object.entries(MOVED_BY))
    if (env[name]) roots.set(real(env[name]), kind);
  // Settings are often links into a repository of dotfiles.
  const linked = [...roots.keys()]
    .flatMap((folder) => CLAUDE_SETTINGS.split(' ').map((name) => `${folder}/${name}`))
    .flatMap((file) => (disk.stat(file)?.kind === 'symlink' ? real(file) : []));
  /** No agent reads the settings in a fixture or a scratch folder. */
  const isInUse = (base: string): boolean =>
    base === home ||
    isAtOrBelow(base, project) ||
    (!places.isTemporary(base) && !!disk.stat(`${base}/.git`));

  return (path, whole) => {
    if (ELSEWHERE.test(path) || linked.includes(path) || isAtOrBelow(state, path)) return true;
    if (/\/opencode\.jsonc?$/i.test(path) && isInUse(parentOf(path))) return true;
    const [named, base = '', kind = ''] = AGENT_FOLDER.exec(path) ?? [];
    if (named && !isInUse(base) && !roots.has(named)) return false;
    const folder = named ?? [...roots.keys()].find((root) => isAtOrBelow(root, path));
    const guarded = folder ? filesOf(folder, roots.get(folder) ?? kind.toLowerCase()) : [];
    return guarded.some(
      (it) => isAtOrBelow(it, path) || (whole && isAtOrBelow(path, it) && disk.stat(it)),
    );
  };
}

const isAtOrBelow = (folder: string, path: string): boolean =>
  below(folder, `${path}/`) !== undefined;

function filesOf(folder: string, kind: string): string[] {
  const hooks = kind === '.claude' ? (disk.list(`${folder}/hooks`) ?? []) : [];
  const packs = hooks
    .map(({ name }) => `${folder}/hooks/${name}`)
    .filter((it) => disk.stat(`${it}/pack.info`));
  return [...(AGENT_FILES[kind]?.split(' ') ?? []).map((each) => `${folder}/${each}`), ...packs];
}
