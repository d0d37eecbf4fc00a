import { changeDirectory, popDirectory, pushDirectory } from '../bash/cd.ts';
import { unary } from '../bash/conditions.ts';
import { anyMatcher } from '../bash/pattern.ts';
import { search } from '../files/walk.ts';
import { baseName, parentOf, pathFrom } from '../path.ts';
import type { Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { byEachName, joinWords, splitWord, UNKNOWN, word } from '../word.ts';
import { truth } from './objects.ts';
import type { Parameters, Values } from './parameters.ts';
import { formatDisk, launchAs, pathsIn, windowsVariable, withSlashes } from './paths.ts';

type Cmdlet = (given: Parameters, shell: Shell, piped?: Values) => Values | void | Promise<Values>;

/** Windows hides by an attribute and not by a dot. Git sets it on its own folder. */
const isHidden = (path: string, given: Parameters): boolean =>
  baseName(path) === '.git' && !given.has('force');

function pathsOf(given: Parameters, shell: Shell, piped?: Values): Word[] {
  const literal = given.get('literalpath');
  const named = given.take('path') ?? given.take('filepath');
  if (literal || !named) return (literal ?? piped ?? []).map(withSlashes);
  const atHome = (text: string): string => text.replace(/^~(?=[\\/]|$)/, () => shell.home.text);
  return named
    .flatMap((path) => pathsIn(word(atHome(path.text), path), shell))
    .filter(({ text, bulk }) => bulk !== 'glob' || !isHidden(text, given));
}

function nameFilter(given: Parameters): ((name: string) => boolean) | undefined {
  const [filter, include, exclude] = ['filter', 'include', 'exclude'].map((name) =>
    given.has(name) ? anyMatcher(given.get(name) ?? [], true) : undefined,
  );
  if (!filter && !include && !exclude) return undefined;
  return (name) => filter?.(name) !== false && include?.(name) !== false && !exclude?.(name);
}

function childItems(roots: Values, given: Parameters, shell: Shell): Word[] {
  const fits = nameFilter(given);
  const limit = Number(given.text('depth') || (given.has('recurse') ? Infinity : 0));
  return roots.flatMap((root) => {
    const isPicked = root.bulk === 'glob';
    const found = search(pathFrom(shell.cwd, root), shell, shell.session.budget, {
      enters: ({ name, depth }) =>
        depth === 0 ? limit > 0 || !isPicked : depth <= limit && !isHidden(name, given),
      picks: ({ name, kind, depth }) =>
        (depth > 0 ? !isHidden(name, given) : kind !== 'directory' || isPicked) &&
        !given.has(kind === 'directory' ? 'file' : 'directory') &&
        fits?.(name) !== false,
    });
    return found.map((it) => word(it.text, { ...it, everything: !fits, ...root, bulk: 'find' }));
  });
}

/** A cmdlet that does what a POSIX command does. A switch in `unless` makes it another. */
const like =
  (command: string, unless: Record<string, string> = {}): Cmdlet =>
  (given, shell, piped) => {
    const chosen = Object.entries(unless).find(([name]) => given.has(name))?.[1] ?? command;
    if (!/^(?:mv|cp)/.test(command)) return launchAs(chosen, pathsOf(given, shell), shell);
    const sources = piped ?? pathsOf(given, shell);
    return launchAs(chosen, [...sources, ...(given.take('destination') ?? [word('.')])], shell);
  };

const entering =
  (enter: typeof changeDirectory): Cmdlet =>
  (given, shell) => {
    enter(pathsOf(given, shell), shell);
    if (given.text('erroraction') === 'stop') shell.otherCwd = undefined;
  };

/** PowerShell's commands and .NET's methods that touch files or name them, by every alias. */
export const CMDLETS: ReadonlyMap<string, Cmdlet> = byEachName<Cmdlet>({
  'remove-item ri rm del erase rd rmdir'(given, shell, piped) {
    const isFile = ({ text }: Word): boolean =>
      !/^(?:env|variable|alias|function|hk\w+):/i.test(text);
    const named = pathsOf(given, shell, piped).filter(isFile);
    const fits = nameFilter(given);
    const paths =
      fits && given.has('recurse') && !given.has('exclude')
        ? childItems(named, given, shell)
        : named.filter(({ text }) => fits?.(baseName(text)) !== false);
    return launchAs(given.has('recurse') ? 'rm -r' : 'rm -d', paths, shell);
  },
  'get-childitem gci ls dir'(given, shell, piped) {
    const roots = given.get('path') ?? given.get('literalpath') ?? given.positional[0] ?? piped;
    // With -Recurse, a pattern in the last part of the path is a filter at every level.
    const last = given.has('recurse') && roots?.length === 1 ? roots[0]?.text : undefined;
    const [, folder = '.', pattern] = /^(.*[\\/])?([^\\/]*\*[^\\/]*)$/.exec(last ?? '') ?? [];
    const paths =
      roots && !pattern ? pathsOf(given, shell, piped) : [withSlashes(word(folder, roots?.[0]))];
    const filter = pattern ? [word(pattern)] : given.take('filter');
    if (filter && pattern !== '*') given.set('filter', filter);
    return childItems(paths, given, shell);
  },
  'get-item gi resolve-path convert-path': (given, shell, piped) =>
    pathsOf(given, shell, piped).map((path) => pathFrom(shell.cwd, path)),
  'move-item mi mv move': like('mv -n', { force: 'mv' }),
  'copy-item cpi cp copy': like('cp', { recurse: 'cp -r' }),
  'clear-content clc': like('tee'),
  'out-file tee-object tee export-csv': like('tee', { append: 'tee -a', noclobber: 'tee -a' }),
  'add-content ac': like('tee -a'),
  'mkdir md': like('mkdir'),
  'new-item ni'(given, shell) {
    const isFolder = (given.text('itemtype') || given.text('type')).startsWith('d');
    return (isFolder ? like('mkdir') : like('touch', { force: 'tee' }))(given, shell);
  },
  'set-content'(given, shell, piped) {
    const paths = pathsOf(given, shell);
    // `(Get-Content x) -replace … | Set-Content x` is an edit.
    const last = shell.session.invocations.at(-1);
    const edits = piped && last?.program === 'cat' && last.args.at(-1)?.text === paths[0]?.text;
    return launchAs(edits ? 'sed -i -e p' : 'tee', paths, shell);
  },
  'format-volume clear-disk'(given, shell) {
    const letter = given.take('driveletter')?.[0]?.value?.match(/^[a-z](?=:?$)/i)?.[0];
    return formatDisk(letter ? `${letter}:` : 'PhysicalDrive', shell);
  },
  async 'get-content gc cat type'(given, shell, piped) {
    const paths = pathsOf(given, shell, piped);
    await launchAs('cat', paths, shell);
    const texts = paths.map((path) => shell.fs.read(pathFrom(shell.cwd, path).text) ?? UNKNOWN);
    return splitWord(word(texts.join('\n'), { bulk: 'loop' }), /\r?\n/);
  },
  async 'select-string sls'(given, shell) {
    given.take('pattern');
    await like('cat', { quiet: 'ls' })(given, shell);
    return [shell.unknown()];
  },
  'set-location sl cd chdir': entering(changeDirectory),
  'push-location pushd': entering(pushDirectory),
  'pop-location popd': (_, shell) => void popDirectory(shell),
  'get-location gl pwd': (_, shell) => [shell.cwd],
  'test-path': (given, shell) =>
    truth(unary('-e', pathsOf(given, shell)[0] ?? word(''), shell), shell),
  'join-path'(given) {
    const [path = [], child = []] = [given.take('path'), given.take('childpath')];
    return [joinWords([...path, ...child, ...given.positional.flat()], '/')];
  },
  'split-path': (given, shell) =>
    pathsOf(given, shell).map((path) =>
      word((given.has('leaf') ? baseName : parentOf)(pathFrom(shell.cwd, path).text), path),
    ),
  'write-output echo write': (given, _, piped) => piped ?? given.positional.flat(),
  'write-host write-warning write-error write-verbose out-null': () => [],
  'sort-object sort select-object select': (_, __, piped) => piped,
  'robocopy robocopy.exe'({ positional }, shell) {
    const words = positional.flat();
    const has = (pattern: RegExp): boolean => words.some(({ text }) => pattern.test(text));
    const folders = words.slice(0, 2).map((folder) => word(`${folder.text}/`, folder));
    const command = has(/^\/(?:mir|purge)$/i) ? 'rsync -a --delete' : 'rsync -a';
    return has(/^\/l$/i) ? [] : launchAs(command, folders, shell);
  },
  '[io.path]::gettemppath': (_, shell) => [windowsVariable('TEMP', shell) ?? shell.unknown()],
  '[io.file]::delete [io.directory]::delete'({ positional }, shell) {
    const [path = word(''), isRecursive] = positional.flat();
    return launchAs(isRecursive?.text === 'True' ? 'rm -r' : 'rm -d', [path], shell);
  },
  '[io.file]::writealltext [io.file]::writealllines [io.file]::writeallbytes': (given, shell) =>
    launchAs('tee', given.positional.flat().slice(0, 1), shell),
});
