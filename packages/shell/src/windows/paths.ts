import { homeOf } from '../bash/cd.ts';
import { escapePattern } from '../bash/pattern.ts';
import { glob } from '../files/glob.ts';
import { baseName, fromWindows } from '../path.ts';
import { placeOf, unknownIn, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { environmentOf } from '../variables.ts';
import { among, posixCommand, word } from '../word.ts';

export function withSlashes(path: Word): Word {
  return word(fromWindows(path.text), path);
}

/** Windows hides by an attribute and not by a dot. Git sets it on its own folder. */
export function isHidden(path: string): boolean {
  return baseName(path) === '.git';
}

/** The paths that a Windows command takes a word for: it expands `*` and `?` itself. */
export function pathsIn(given: Word, shell: Shell, hidden = true): Word[] {
  const path = withSlashes(given);
  if (!/[*?]/.test(path.text)) return [path];
  const pattern = escapePattern(path.text.replace(/\*\.\*$/, '*')).replace(/\\([*?])/g, '$1');
  return glob(word(pattern, path), placeOf(shell), shell.session.budget, {
    dot: true,
    ignoreCase: true,
    globstar: false,
  }).filter(({ text }) => hidden || !isHidden(text));
}

/** An environment variable in any letter case. Windows always sets some. */
export function windowsVariable(name: string, shell: Shell): Word | undefined {
  const env = environmentOf(shell);
  const upper = name.toUpperCase();
  const found = env.get(env.names().find((each) => each.toUpperCase() === upper) ?? name);
  if (found) return found;
  if (among('USERPROFILE HOME', upper)) return homeOf(shell);
  if (among('TEMP TMP', upper)) return env.get('TMPDIR') ?? word('/tmp');
  if (among('APPDATA LOCALAPPDATA', upper))
    return word(`${homeOf(shell).text}/AppData/${upper === 'APPDATA' ? 'Roaming' : 'Local'}`);
  return shell.hasUnseenVariables ? unknownIn(shell, name) : undefined;
}

/** Formats a volume, as `D:`, or a whole disk, as `PhysicalDrive1`. */
export function formatDisk(name: string, shell: Shell): Promise<Status> {
  return launchAs('mkfs', [word(`//./${name}`)], shell);
}

/** Lists the POSIX command that does the same to these paths. */
export function launchAs(command: string, paths: readonly Word[], shell: Shell): Promise<Status> {
  return shell.session.launch({ words: posixCommand(command, paths) }, shell);
}
