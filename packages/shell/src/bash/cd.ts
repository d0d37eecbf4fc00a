import { anchor, isFolder, pathFrom, realPath } from '../path.ts';
import type { Shell, Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';

/** Where the folder is missing, something may yet make it, so both outcomes are kept. */
export function changeDirectory(args: readonly Word[], shell: Shell): Status {
  const { cwd, otherCwd, fs } = shell;
  let target = args.find(({ text }) => !/^-[-LPe]/.test(text)) ?? shell.home;
  if (target.text === '-') target = shell.get('OLDPWD')?.values[0] ?? shell.unknown('-');
  const from = (start: Word): Word => {
    const path = pathFrom(start, target);
    const isPhysical = path.value !== undefined && args.some(({ text }) => text === '-P');
    return isPhysical ? word(realPath(fs, anchor(start.text, target.text)), path) : path;
  };

  shell.set('OLDPWD', { values: [cwd] });
  shell.cwd = from(cwd);
  const isFound = isFolder(shell.cwd, shell);
  if (otherCwd) {
    const next = isFolder(from(otherCwd), shell) ? from(otherCwd) : otherCwd;
    shell.otherCwd = next.text === shell.cwd.text ? undefined : next;
  } else if (!isFound && shell.cwd.value !== undefined && !shell.elsewhere) {
    shell[mustFail(shell) ? 'cwd' : 'otherCwd'] = { ...cwd, failedCd: target.text };
    if (!shell.otherCwd) return false;
  }
  return isFound || undefined;
}

/** `root=$(cd gone && pwd)` can have only one value, and with nothing to make the folder, none. */
function mustFail({ substitutedInto, session, options }: Shell): boolean {
  return substitutedInto !== undefined && !session.unseenChanges && !options.includes('errexit');
}

/** Goes on as if a `cd` in what it runs had worked. `stayed` is where the shell is otherwise. */
export async function assumingCdWorks<T>(
  shell: Shell,
  run: () => Promise<T>,
): Promise<[result: T, stayed: Word | undefined]> {
  const wasSure = !shell.otherCwd;
  const result = await run();
  const stayed = wasSure && shell.otherCwd?.failedCd !== undefined ? shell.otherCwd : undefined;
  if (stayed) shell.otherCwd = undefined;
  return [result, stayed];
}

export function pushDirectory(args: readonly Word[], shell: Shell): Status {
  const [top, ...rest] = shell.pushed;
  const swaps = args.length === 0 && top !== undefined;
  shell.pushed = [shell.cwd, ...(swaps ? rest : shell.pushed)];
  return changeDirectory(swaps ? [top] : args, shell);
}

export function popDirectory(shell: Shell): Status {
  const [top, ...rest] = shell.pushed;
  shell.pushed = rest;
  return top ? changeDirectory([top], shell) : false;
}
