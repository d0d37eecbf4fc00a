import { stateDir, userConfigDir, type Context } from '@hooks/core';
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
  const { project, home } = places;
  const moved = Object.entries(MOVED_BY).flatMap(([name, kind]) =>
    env[name] ? [[env[name], kind]] : [],
  );
  const roots = [[`${project}/.claude`, '.claude'], [userConfigDir(), '.claude'], ...moved].map(
    ([folder = '', kind = '']) => ({ folder: real(folder), kind }),
  );
  // Settings are often links into a repository of dotfiles.
  const linked = roots
    .flatMap(({ folder }) => CLAUDE_SETTINGS.split(' ').map((name) => `${folder}/${name}`))
    .filter((file) => disk.stat(file)?.kind === 'symlink')
    .map(real);
  /** No agent reads the settings in a fixture or a scratch folder. */
  const isInUse = (base: string): boolean =>
    base === home ||
    below(base, `${project}/`) !== undefined ||
    (!places.isTemporary(base) && disk.stat(`${base}/.git`) !== undefined);

  return (path, whole) => {
    if (
      ELSEWHERE.test(path) ||
      linked.includes(path) ||
      below(stateDir(), `${path}/`) !== undefined
    )
      return true;
    if (/\/opencode\.jsonc?$/i.test(path) && isInUse(parentOf(path))) return true;
    const [folder, base = '', kind = ''] = AGENT_FOLDER.exec(path) ?? [];
    const root =
      folder === undefined
        ? roots.find((each) => below(each.folder, `${path}/`) !== undefined)
        : isInUse(base) || roots.some((each) => each.folder === folder)
          ? { folder, kind: kind.toLowerCase() }
          : undefined;
    return root !== undefined && isAgentFile(root, path, whole);
  };
}

function isAgentFile(
  { folder, kind }: { folder: string; kind: string },
  path: string,
  whole: boolean,
): boolean {
  const packs = kind === '.claude' ? (disk.list(`${folder}/hooks`) ?? []) : [];
  const guarded = [
    ...(AGENT_FILES[kind]?.split(' ') ?? []),
    ...packs
      .map(({ name }) => `hooks/${name}`)
      .filter((each) => disk.stat(`${folder}/${each}/pack.info`)),
  ].map((each) => `${folder}/${each}`);
  return guarded.some(
    (each) =>
      below(each, `${path}/`) !== undefined ||
      (whole && below(path, each) !== undefined && disk.stat(each) !== undefined),
  );
}
