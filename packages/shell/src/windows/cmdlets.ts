import { changeDirectory, homeOf } from '../bash/cd.ts';
import { unary } from '../bash/conditions.ts';
import { matcher } from '../bash/pattern.ts';
import { walk } from '../files/walk.ts';
import { baseName, child, parentOf, pathFrom } from '../path.ts';
import { filesOf, placeOf, unknownIn, type Shell } from '../shell.ts';
import type { Word } from '../types.ts';
import { byEachName, joinWords, UNKNOWN, word } from '../word.ts';
import { truth } from './objects.ts';
import type { Parameters } from './parameters.ts';
import { formatDisk, isHidden, launchAs, pathsIn, withSlashes } from './paths.ts';

type Cmdlet = (
  given: Parameters,
  shell: Shell,
  piped: readonly Word[] | undefined,
) => readonly Word[] | Promise<readonly Word[]>;

function pathsOf(given: Parameters, shell: Shell, piped?: readonly Word[]): Word[] {
  const literal = given.named('literalpath');
  const named = given.take('path') ?? given.take('filepath');
  if (literal || !named) return (literal ?? piped ?? []).map(withSlashes);
  const atHome = (path: Word): Word =>
    word(
      path.text.replace(/^~(?=[\\/]|$)/, () => homeOf(shell).text),
      path,
    );
  return named.flatMap((path) => pathsIn(atHome(path), shell, given.has('force')));
}

function nameFilter(given: Parameters): ((path: string) => boolean) | undefined {
  const [filter, include, exclude] = ['filter', 'include', 'exclude'].map((name) =>
    given.named(name)?.map(({ text }) => matcher(text, true)),
  );
  if (!filter && !include && !exclude) return undefined;
  return (path) => {
    const fits = (matches: (name: string) => boolean): boolean => matches(baseName(path));
    return (filter?.some(fits) ?? true) && (include?.some(fits) ?? true) && !exclude?.some(fits);
  };
}

function childItems(roots: readonly Word[], given: Parameters, shell: Shell): Word[] {
  const fits = nameFilter(given);
  const limit = given.named('depth')
    ? Number(given.named('depth')?.[0]?.text) + 1
    : given.has('recurse')
      ? Infinity
      : 1;
  return roots.flatMap((root) => {
    const found: string[] = [];
    const complete = walk(root, placeOf(shell), shell.session.budget, ({ path, kind, depth }) => {
      if (depth > 0 && isHidden(path) && !given.has('force')) return false;
      const listed = depth > 0 || kind !== 'directory' || root.bulk === 'glob';
      if (
        listed &&
        !given.has(kind === 'directory' ? 'file' : 'directory') &&
        (fits?.(path) ?? true)
      )
        found.push(path);
      return depth < limit && (limit > 1 || root.bulk !== 'glob');
    });
    const traits = {
      within: pathFrom(shell.cwd, root).value,
      everything: !fits,
      ...root,
      bulk: 'find',
    } as const;
    return (complete ? found : [child(root.text, UNKNOWN)]).map((path) => word(path, traits));
  });
}

const getChildItem: Cmdlet = (given, shell, piped) => {
  const roots = given.named('path') ?? given.named('literalpath') ?? given.peek() ?? piped;
  // With -Recurse, a pattern in the last part of the path is a filter at every level.
  const [, folder, pattern] =
    (given.has('recurse') &&
      roots?.length === 1 &&
      /^(.*[\\/])?([^\\/]*\*[^\\/]*)$/.exec(roots[0]?.text ?? '')) ||
    [];
  const paths = pattern
    ? [withSlashes(word(folder ?? '.', roots?.[0]))]
    : roots
      ? pathsOf(given, shell, piped)
      : [word('.')];
  const filter = pattern ? (pattern === '*' ? undefined : [word(pattern)]) : given.take('filter');
  if (filter) given.set('filter', filter);
  return childItems(paths, given, shell);
};

const removeItem: Cmdlet = async (given, shell, piped) => {
  let paths = pathsOf(given, shell, piped).filter(
    ({ text }) => !/^(?:env|variable|alias|function|hk\w+):/i.test(text),
  );
  const fits = nameFilter(given);
  if (fits)
    paths =
      given.has('recurse') && !given.named('exclude')
        ? childItems(paths, given, shell)
        : paths.filter(({ text }) => fits(text));
  await launchAs(given.has('recurse') ? 'rm -r' : 'rm -d', paths, shell);
  return [];
};

const onPaths =
  (command: (given: Parameters) => string): Cmdlet =>
  async (given, shell) => {
    await launchAs(command(given), pathsOf(given, shell), shell);
    return [];
  };

const transfer =
  (command: (given: Parameters) => string): Cmdlet =>
  async (given, shell, piped) => {
    const sources = piped ?? pathsOf(given, shell);
    await launchAs(
      command(given),
      [...sources, ...(given.take('destination') ?? [word('.')]).map(withSlashes)],
      shell,
    );
    return [];
  };

const setLocation: Cmdlet = (given, shell) => {
  changeDirectory(pathsOf(given, shell), shell);
  if (given.named('erroraction')?.[0]?.text.toLowerCase() === 'stop') shell.otherCwd = undefined;
  return [];
};

/** PowerShell's commands that touch files or name them, by every alias. */
export const CMDLETS: ReadonlyMap<string, Cmdlet> = byEachName<Cmdlet>({
  'remove-item ri rm del erase rd rmdir': removeItem,
  'get-childitem gci ls dir': getChildItem,
  'get-item gi resolve-path convert-path': (given, shell, piped) =>
    pathsOf(given, shell, piped).map((path) => pathFrom(shell.cwd, path)),
  'move-item mi mv move': transfer((given) => (given.has('force') ? 'mv' : 'mv -n')),
  'copy-item cpi cp copy': transfer((given) => (given.has('recurse') ? 'cp -r' : 'cp')),
  async 'format-volume clear-disk'(given, shell) {
    const letter = given.take('driveletter')?.[0]?.value?.match(/^[a-z](?=:?$)/i)?.[0];
    await formatDisk(letter ? `${letter}:` : 'PhysicalDrive', shell);
    return [];
  },
  'clear-content clc': onPaths(() => 'tee'),
  async 'set-content'(given, shell, piped) {
    const paths = pathsOf(given, shell);
    // `(Get-Content x) -replace … | Set-Content x` is an edit.
    const last = shell.session.invocations.at(-1);
    const edits = piped && last?.program === 'cat' && last.args.at(-1)?.text === paths[0]?.text;
    await launchAs(edits ? 'sed -i -e p' : 'tee', paths, shell);
    return [];
  },
  'out-file tee-object tee export-csv': onPaths((given) =>
    given.has('append') || given.has('noclobber') ? 'tee -a' : 'tee',
  ),
  'add-content ac': onPaths(() => 'tee -a'),
  'mkdir md': onPaths(() => 'mkdir'),
  'new-item ni': onPaths((given) =>
    /^d/i.test((given.named('itemtype') ?? given.named('type'))?.[0]?.text ?? '')
      ? 'mkdir'
      : given.has('force')
        ? 'tee'
        : 'touch',
  ),
  async 'get-content gc cat type'(given, shell, piped) {
    const paths = pathsOf(given, shell, piped);
    await launchAs('cat', paths, shell);
    return paths.flatMap((path) =>
      (filesOf(shell).read(pathFrom(shell.cwd, path).text) ?? UNKNOWN)
        .split(/\r?\n/)
        .filter(Boolean)
        .map((line) => word(line, { bulk: 'loop' })),
    );
  },
  async 'select-string sls'(given, shell) {
    given.take('pattern');
    await launchAs(given.has('quiet') ? 'ls' : 'cat', pathsOf(given, shell), shell);
    return [unknownIn(shell)];
  },
  'set-location sl cd chdir': setLocation,
  'push-location pushd'(given, shell, piped) {
    shell.pushed = [shell.cwd, ...shell.pushed];
    return setLocation(given, shell, piped);
  },
  'pop-location popd'(_, shell) {
    changeDirectory([shell.pushed[0] ?? shell.cwd], shell);
    shell.pushed = shell.pushed.slice(1);
    return [];
  },
  'get-location gl pwd': (_, shell) => [shell.cwd],
  'test-path'(given, shell) {
    const [path] = pathsOf(given, shell);
    return truth(path ? unary('-e', path, shell) : false, shell);
  },
  'join-path': (given) => [
    joinWords(
      [...(given.take('path') ?? []), ...(given.take('childpath') ?? []), ...given.rest()],
      '/',
    ),
  ],
  'split-path': (given, shell) =>
    pathsOf(given, shell).map((path) =>
      word((given.has('leaf') ? baseName : parentOf)(pathFrom(shell.cwd, path).text), path),
    ),
  'write-output echo write': (given, _, piped) => piped ?? given.rest(),
  'write-host write-warning write-error write-verbose out-null': () => [],
  'sort-object sort select-object select': (_, __, piped) => piped ?? [],
});
