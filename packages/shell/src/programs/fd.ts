import { walk } from '../files/walk.ts';
import { parseFlags } from '../flags.ts';
import { baseName, child, pathFrom } from '../path.ts';
import { matcher } from '../bash/pattern.ts';
import { posixRegExp } from '../regexp.ts';
import type { Follower } from '../shell.ts';
import { among, UNKNOWN, word } from '../word.ts';
import { onlyLooks, runForEach } from './for-each.ts';

/** `fd … --exec`. Ignore files are not read, so it may pick more than fd would. */
export const fd: Follower = (invocation, session) => {
  const { args, cwd } = invocation;
  const at = args.findIndex(({ text }) => among('-x -X --exec --exec-batch', text));
  const command = args.slice(at + 1).filter(({ text }) => text !== ';');
  if (at < 0 || onlyLooks(command, session)) return undefined;
  const { operands, has, value, values } = parseFlags(args.slice(0, at), {
    valued: '-e -t -d -E --extension --type --max-depth --exclude',
  });
  const [{ text: pattern } = word(''), root = word('.')] = operands;
  const expression = posixRegExp(pattern, true, 'i');
  const matches = has('-g --glob')
    ? matcher(pattern)
    : (name: string): boolean => expression?.test(name) ?? true;
  const excluded = values('-E --exclude').map(({ text }) => matcher(text));
  const [extensions, type] = [values('-e --extension'), value('-t --type')?.text.charAt(0)];

  const found: string[] = [];
  const complete = walk(root, invocation, session.budget, ({ shown, kind, depth }) => {
    const name = baseName(shown);
    if (depth === 0) return true;
    if ((name.startsWith('.') && !has('-H -u --hidden')) || excluded.some((each) => each(name)))
      return false;
    const typed =
      extensions.length === 0 || extensions.some(({ text }) => name.endsWith(`.${text}`));
    if (typed && matches(name) && (!type || kind.startsWith(type))) found.push(shown);
    return depth < Number(value('-d --max-depth')?.text ?? Infinity);
  });
  const items = (complete ? found : [child(root.text, UNKNOWN)]).map((path) =>
    word(path, { bulk: 'find', within: pathFrom(cwd, root).value }),
  );
  const placed = command.some(({ text }) => text.includes('{}'))
    ? command
    : [...command, word('{}')];
  return runForEach(placed, '{}', items, among('-X --exec-batch', args[at]?.text ?? ''));
};
