import { walk, type Found } from '../files/walk.ts';
import type { Follower, Inner } from '../follow.ts';
import { LIMITS, type Budget } from '../limits.ts';
import { fromLines, type Printer } from '../output/printer.ts';
import { baseName, child, parentOf, pathFrom } from '../path.ts';
import { NO_FILES } from '../shell.ts';
import type { FileSystem, Invocation, Word } from '../types.ts';
import { among, joinWords, posixCommand, textsOf, UNKNOWN, word } from '../word.ts';
import { parseExpression, type Action } from './find-expression.ts';
import { onlyLooks, runForEach } from './for-each.ts';

/** An action, with the paths that it picks. Where they are known, `picked` has an entry for each. */
type Result = Action & { readonly paths: readonly Word[] };

export const find: Follower = (invocation, session) => {
  const { args, fs } = invocation;
  const acts = ({ text }: Word, at: number): boolean =>
    text === '-delete' || (/^-(?:exec|ok)/.test(text) && !onlyLooks(args.slice(at + 1), session));
  if (!args.some(acts)) return undefined;
  return resultsOf(invocation, session.budget).flatMap((result): Inner[] => {
    const { name, command, batched, picked, paths } = result;
    if (name === '-delete') return deletions(result, fs);
    if (command.length === 0) return [];
    if (!name.endsWith('dir')) return runForEach(command, '{}', paths, batched);
    return paths.flatMap((path, at) => {
      const cwd = word(picked[at] ? parentOf(picked[at].path) : UNKNOWN);
      const inners = runForEach(command, '{}', [word(`./${baseName(path.text)}`, path)]);
      return inners.map((inner) => ({ ...inner, cwd }));
    });
  });
};

export const findOutput: Printer = (invocation, { budget }) => {
  const results = resultsOf(invocation, budget);
  if (results.some(({ name }) => !among('-print -print0', name))) return undefined;
  const list = ({ name, paths }: Result): Word =>
    fromLines(textsOf(paths), paths[0], name === '-print0' ? '\0' : '\n');
  return joinWords(results.map(list), '');
};

function resultsOf(invocation: Invocation, budget: Budget): Result[] {
  const words = [...invocation.args];
  const takeWhile = (pattern: RegExp): Word[] => {
    const end = words.findIndex(({ text }) => !pattern.test(text));
    return words.splice(0, end < 0 ? Infinity : end);
  };
  const follows = takeWhile(/^-(?:[HLPEXsx]|O\d)$/).some(({ text }) => among('-L -H', text));
  const roots = takeWhile(/^(?!-.|[(!]$)/);

  return (roots.length > 0 ? roots : [word('.')]).flatMap((root) => {
    const { actions, visit, unfiltered } = parseExpression(words, invocation.fs);
    const isComplete = !invocation.elsewhere && walk(root, invocation, budget, visit, follows);
    const everything = unfiltered && (root.bulk === undefined || root.everything);
    const within = pathFrom(invocation.cwd, root).value;
    const traits = { ...root, everything, bulk: 'find', within } as const;
    return actions.map((action, index) => {
      if (isComplete && action.picked.length <= LIMITS.picked)
        return { ...action, paths: action.picked.map(({ shown }) => word(shown, traits)) };
      const shapes = shapesOf(words, index).map((shape) => child(root.text, shape));
      return {
        ...action,
        picked: [],
        paths: shapes.map((it) => word(it, { source: '…', ...traits })),
      };
    });
  });
}

/** `-delete` as `rm` commands. A folder that goes with all that it holds is one recursive delete. */
function deletions({ picked, paths }: Result, fs: FileSystem): Inner[] {
  const commands = new Map<string, 'rm -d' | 'rm -r'>();
  for (const { path, kind } of picked.toReversed()) {
    const entries = kind === 'directory' ? (fs.list(path) ?? []) : [];
    if (entries.every(({ name }) => commands.has(child(path, name))))
      commands.set(path, entries.length > 0 ? 'rm -r' : 'rm -d');
  }
  const commandFor = (found: Found | undefined): string | undefined => {
    if (!found) return 'rm -d';
    return found.depth > 0 && commands.has(parentOf(found.path))
      ? undefined
      : commands.get(found.path);
  };
  return ['rm -d', 'rm -r'].flatMap((command) => {
    const targets = paths.filter((_, at) => commandFor(picked[at]) === command);
    return targets.length > 0 ? { command: posixCommand(command, targets) } : [];
  });
}

/** What is known of the paths that an action picks, where they are not listed: how their names end. */
function shapesOf(expression: readonly Word[], action: number): string[] {
  const picks = (name: string): boolean => {
    const { actions, visit } = parseExpression(expression, NO_FILES, name);
    visit({ shown: '', name: '', path: '', kind: 'file', depth: 1 });
    return actions[action]?.picked.length !== 0;
  };
  const names = textsOf(expression).filter((_, at, all) => all[at - 1] === '-name');
  if (picks('') || names.length > 50) return [UNKNOWN];
  return names.filter(picks).map((it) => `${UNKNOWN}/${it.replace(/[*?]|\[[^\]]*\]/g, UNKNOWN)}`);
}
