import { walk, type Found } from '../files/walk.ts';
import { LIMITS } from '../limits.ts';
import { fromLines, type Printer } from '../output/lines.ts';
import { baseName, child, parentOf, pathFrom } from '../path.ts';
import { NO_FILES, type Follower, type Inner, type Session } from '../shell.ts';
import type { FileSystem, Invocation, Word } from '../types.ts';
import { joinWords, UNKNOWN, word } from '../word.ts';
import { parseExpression, type Action } from './find-expression.ts';
import { onlyLooks, runForEach } from './for-each.ts';

interface Result extends Omit<Action, 'picked'> {
  readonly picked: readonly (Word & { found?: Found })[];
}

export const find: Follower = (invocation, session) => {
  const { args, fs } = invocation;
  const harmless = args.every(({ text }, index) => {
    if (text === '-delete') return false;
    return !/^-(?:exec|ok)/.test(text) || onlyLooks(args.slice(index + 1), session);
  });
  if (harmless) return undefined;
  return search(invocation, session).flatMap(({ name, command, batched, picked }): Inner[] => {
    if (name === '-delete') return deletions(picked, fs);
    if (command.length === 0) return [];
    if (!name.endsWith('dir')) return runForEach(command, '{}', picked, batched);
    return picked.flatMap((item) =>
      runForEach(command, '{}', [word(`./${baseName(item.text)}`, item)], false).map((inner) => ({
        ...inner,
        cwd: word(item.found ? parentOf(item.found.path) : UNKNOWN),
      })),
    );
  });
};

export const findOutput: Printer = (invocation, session) => {
  const results = search(invocation, session);
  if (results.some(({ name }) => name !== '-print' && name !== '-print0')) return undefined;
  const lists = results.map(({ name, picked }) =>
    fromLines(
      picked.map(({ text }) => text),
      picked[0] && ({ ...picked[0], found: undefined } as Word),
      name === '-print0' ? '\0' : '\n',
    ),
  );
  return joinWords(lists, '');
};

function search(invocation: Invocation, { budget }: Session): Result[] {
  const { args, cwd, fs } = invocation;
  const start = args.findIndex(({ text }) => !/^-(?:[HLPEXsx]|O\d)$/.test(text));
  const rest = start < 0 ? [] : args.slice(start);
  const end = rest.findIndex(({ text }) => /^(?:-.|[(!]$)/.test(text));
  const roots = end < 0 ? rest : rest.slice(0, end);
  const follows = args.slice(0, start).some(({ text }) => text === '-L' || text === '-H');

  return (roots.length > 0 ? roots : [word('.')]).flatMap((root) => {
    const { actions, visit, unfiltered } = parseExpression(rest.slice(roots.length), fs);
    const complete = !invocation.elsewhere && walk(root, invocation, budget, visit, follows);
    const everything = unfiltered && (root.bulk === undefined || root.everything);
    const traits = {
      ...root,
      everything,
      bulk: 'find',
      within: pathFrom(cwd, root).value,
    } as const;
    return actions.map((action, index) => ({
      ...action,
      picked:
        complete && action.picked.length <= LIMITS.picked
          ? action.picked.map((found) => ({ ...word(found.shown, traits), found }))
          : shapesOf(rest.slice(roots.length), index).map((shape) =>
              word(child(root.text, shape), { source: '…', ...traits }),
            ),
    }));
  });
}

/** `-delete` as `rm` commands. A folder that goes with all that it holds is one recursive delete. */
function deletions(picked: Result['picked'], fs: FileSystem): Inner[] {
  const gone = new Set<string>();
  const whole = new Set<string>();
  for (const { found } of picked.toReversed()) {
    if (!found) continue;
    const entries = found.kind === 'directory' ? (fs.list(found.path) ?? []) : [];
    if (!entries.every(({ name }) => gone.has(child(found.path, name)))) continue;
    gone.add(found.path);
    if (entries.length > 0) whole.add(found.path);
  }
  const tops = picked.filter(
    ({ found }) =>
      !found || (gone.has(found.path) && !(found.depth > 0 && whole.has(parentOf(found.path)))),
  );
  const rm = (flag: string, recursive: boolean): Inner[] => {
    const targets = tops.filter(({ found }) => whole.has(found?.path ?? '') === recursive);
    return targets.length > 0
      ? [{ command: [word('rm'), word(flag), word('--'), ...targets] }]
      : [];
  };
  return [...rm('-d', false), ...rm('-r', true)];
}

/** What is known of the paths that an action picks, where they are not listed: how their names end. */
function shapesOf(expression: readonly Word[], action: number): string[] {
  const picks = (name: string): boolean => {
    const { actions, visit } = parseExpression(expression, NO_FILES, name);
    visit({ shown: '', path: '', kind: 'file', depth: 1 });
    return actions[action]?.picked.length !== 0;
  };
  const names = expression
    .filter((_, index) => expression[index - 1]?.text === '-name')
    .map(({ text }) => text);
  if (picks('') || names.length > 50) return [UNKNOWN];
  return names
    .filter(picks)
    .map((name) => `${UNKNOWN}/${name.replace(/[*?]|\[[^\]]*\]/g, UNKNOWN)}`);
}
