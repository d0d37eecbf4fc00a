import { glob } from '../../files/glob.ts';
import { walk } from '../../files/walk.ts';
import { parentOf } from '../../path.ts';
import { UNKNOWN, word } from '../../word.ts';
import { unknownValue, type Value } from '../value.ts';
import { found, wordsOf, type Known, type Program } from './program.ts';

export function search(folder: Value, pattern: string, program: Program): Value[] {
  const place = { cwd: program.cwd, fs: program.invocation.fs };
  const options = { globstar: true, dot: pattern !== '' };
  return wordsOf(folder)
    .map((each) => word(each.text + (program.skipsSearches ? `/${UNKNOWN}` : pattern), each))
    .flatMap((each) => glob(each, place, program.session.budget, options))
    .map(found);
}

/** `os.walk`: each folder, with the names of its folders and files. */
export const walkTree: Known = ([root], { cwd, invocation, session, skipsSearches }) => {
  const folders = new Map<string, [Value, Value[], Value[]]>();
  const isComplete =
    !skipsSearches &&
    wordsOf(root).every((each) =>
      walk(each, { cwd, fs: invocation.fs }, session.budget, ({ path, name, shown, kind }) => {
        const entry = found(word(name, { bulk: 'find', within: parentOf(path) }));
        folders.get(parentOf(path))?.[kind === 'directory' ? 1 : 2].push(entry);
        if (kind === 'directory') folders.set(path, [found(word(shown)), [], []]);
        return true;
      }),
    );
  return isComplete ? [...folders.values()] : unknownValue;
};
