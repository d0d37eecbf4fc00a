import { escapePattern } from '../bash/pattern.ts';
import { glob } from '../files/glob.ts';
import { fromWindows } from '../path.ts';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { among, posixCommand, word } from '../word.ts';

export function withSlashes(path: Word): Word {
  return word(fromWindows(path.text), path);
}

/** The paths that a Windows command takes a word for: it expands `*` and `?` itself. */
export function pathsIn(given: Word, shell: Shell): Word[] {
  const path = withSlashes(given);
  if (!/[*?]/.test(path.text)) return [path];
  const pattern = escapePattern(path.text.replace(/\*\.\*$/, '*')).replace(/\\([*?])/g, '$1');
  return glob(word(pattern, path), shell, shell.session.budget, { dot: true, ignoreCase: true });
}

/** An environment variable in any letter case. Windows always sets some. */
export function windowsVariable(name: string, shell: Shell): Word | undefined {
  const env = shell.environment();
  const upper = name.toUpperCase();
  const found = env.get(env.names().find((each) => each.toUpperCase() === upper) ?? name);
  if (found) return found;
  if (among('USERPROFILE HOME', upper)) return shell.home;
  if (among('TEMP TMP', upper)) return env.get('TMPDIR') ?? word('/tmp');
  if (among('APPDATA LOCALAPPDATA', upper))
    return word(`${shell.home.text}/AppData/${upper === 'APPDATA' ? 'Roaming' : 'Local'}`);
  return shell.hasUnseenVariables ? shell.unknown(name) : undefined;
}

/** Lists the POSIX command that does the same to these paths. It puts out nothing. */
export async function launchAs(command: string, paths: readonly Word[], shell: Shell): Promise<[]> {
  await shell.session.launch({ words: posixCommand(command, paths.map(withSlashes)) }, shell);
  return [];
}

/** Formats a volume, as `D:`, or a whole disk, as `PhysicalDrive1`. */
export function formatDisk(name: string, shell: Shell): Promise<[]> {
  return launchAs('mkfs', [word(`//./${name}`)], shell);
}
