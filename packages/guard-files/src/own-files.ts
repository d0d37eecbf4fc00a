import { userConfigDir } from '@hooks/core';
import { disk } from '@hooks/shell/node';
import { below, real, type Places } from './places.ts';

const SETTINGS = [
  'settings.json',
  'settings.local.json',
  'hook-packs.json',
  'hook-packs.local.json',
];
const ELSEWHERE = /\/(?:\.claude\.json|claude-?code\/managed-settings(?:\.json|\.d\/.*))$/i;

/**
 * Whether changing a path could switch a guard off: it is a settings or options file, part of an
 * installed pack or plugin, or a folder of these that goes `whole`.
 */
export function ownFiles({ project }: Places): (path: string, whole: boolean) => boolean {
  const folders = [`${project}/.claude`, userConfigDir()].map(real);
  // Settings are often links into a repository of dotfiles.
  const linked = folders.flatMap((folder) =>
    SETTINGS.map((name) => `${folder}/${name}`)
      .filter((file) => disk.stat(file)?.kind === 'symlink')
      .map(real),
  );

  return (path, whole) => {
    if (ELSEWHERE.test(path) || linked.includes(path)) return true;
    const folder =
      /^.*\/\.claude(?=\/|$)/i.exec(path)?.[0] ??
      folders.find((each) => below(each, `${path}/`) !== undefined);
    if (folder === undefined) return false;
    const [first, second] = path
      .slice(folder.length + 1)
      .toLowerCase()
      .split('/')
      .filter(Boolean);
    if (first === undefined || (first === 'hooks' && second === undefined))
      return whole && disk.stat(path) !== undefined;
    if (first === 'hooks') return disk.stat(`${folder}/hooks/${second}/pack.info`) !== undefined;
    return first === 'plugins' || SETTINGS.includes(first);
  };
}
