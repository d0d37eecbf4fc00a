import { matcher, posixRegExp } from '../bash/pattern.ts';
import { baseName, kindAt, parentOf, pathFrom } from '../path.ts';
import type { Shell, Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { byEachName, isUnknown, UNKNOWN, word } from '../word.ts';

// PowerShell passes objects. Here each is a word: a file is its path, a process is
// `/proc/<id>/<name>`, and a truth is "True".

export function truth(status: Status, shell: Shell): Word[] {
  return [status === undefined ? shell.unknown() : word(status ? 'True' : 'False')];
}

export function statusOf(values: readonly Word[]): Status {
  if (values.some(isUnknown)) return undefined;
  return values.some(({ text }) => text !== '' && text !== 'False');
}

const MEMBERS = byEachName<(path: string, shell: Shell) => string>({
  'fullname path pspath': (path) => path,
  'name processname': baseName,
  'id owningprocess': (path) => /^\/proc\/(\d+)\//.exec(path)?.[1] ?? UNKNOWN,
  basename: (path) => baseName(path).replace(/\.[^.]*$/, ''),
  extension: (path) => /\.[^./]*$/.exec(path)?.[0] ?? '',
  directoryname: parentOf,
  psiscontainer: (path, shell) => (kindAt(shell.fs, path) === 'directory' ? 'True' : 'False'),
});

export function memberOf(object: Word, name: string, shell: Shell): Word {
  const member = MEMBERS.get(name);
  if (!member || object.value === undefined) return shell.unknown();
  return word(member(pathFrom(shell.cwd, object).text, shell), object);
}

/** `-eq`, `-like`, `-match`, `-in` and their negations. */
export function compare(left: readonly Word[], operator: string, right: readonly Word[]): Status {
  const [, negated, kind] = /^-[ic]?(not|n(?=e$))?(eq|e|like|match|in)$/.exec(operator) ?? [];
  const subject = left[0]?.value;
  if (!kind || subject === undefined || right.some(isUnknown)) return undefined;
  const results = right.map(({ text }) => {
    if (kind === 'like') return matcher(text.replaceAll('\\', '/'), true)(subject);
    if (kind === 'match')
      return posixRegExp(text.replaceAll('\\\\', '/'), true, 'i')?.test(subject);
    return text.toLowerCase() === subject.toLowerCase();
  });
  return results.includes(undefined) ? undefined : results.includes(true) === !negated;
}
