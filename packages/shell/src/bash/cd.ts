import { anchor, kindAt, pathFrom, realPath } from '../path.ts';
import { filesOf, unknownIn, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { setSlot, slotOf } from '../variables.ts';
import { word } from '../word.ts';

export function homeOf(shell: Shell): Word {
  const fallback = shell.elsewhere ? unknownIn(shell, '~') : word(shell.session.options.home);
  return slotOf(shell, 'HOME')?.values[0] ?? fallback;
}

/** Where the folder is missing, something may yet make it, so both outcomes are kept. */
export function changeDirectory(args: readonly Word[], shell: Shell): Status {
  const { cwd, otherCwd } = shell;
  let target = args.find(({ text }) => !/^-[-LPe]/.test(text)) ?? homeOf(shell);
  if (target.text === '-') target = slotOf(shell, 'OLDPWD')?.values[0] ?? unknownIn(shell, '-');
  const fs = filesOf(shell);
  const physical = args.some(({ text }) => text === '-P');
  const from = (start: Word): Word => {
    const path = pathFrom(start, target);
    if (!physical || path.value === undefined) return path;
    return word(realPath(fs, anchor(start.text, target.text)), path);
  };
  const isFolder = ({ value }: Word): boolean =>
    value !== undefined && kindAt(fs, value) === 'directory';

  setSlot(shell, 'OLDPWD', { values: [cwd] });
  shell.cwd = from(cwd);
  const found = isFolder(shell.cwd);
  if (otherCwd) {
    const next = isFolder(from(otherCwd)) ? from(otherCwd) : otherCwd;
    shell.otherCwd = next.text === shell.cwd.text ? undefined : next;
  } else if (!found && shell.cwd.value !== undefined && !shell.elsewhere) {
    const stayed = { ...cwd, failedCd: target.text };
    if (mustFail(shell)) {
      shell.cwd = stayed;
      return false;
    }
    shell.otherCwd = stayed;
  }
  return found || undefined;
}

/** `root=$(cd gone && pwd)` can have only one value, and with nothing to make the folder, none. */
function mustFail({ substitutedInto, session, options }: Shell): boolean {
  return substitutedInto !== undefined && !session.unseenChanges && !options.includes('errexit');
}
