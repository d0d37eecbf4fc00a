// Programs that run a command for each item of a list.
import { anyMatcher, matcher, posixRegExp } from '../bash/pattern.ts';
import { search } from '../files/walk.ts';
import { parseFlags } from '../flags.ts';
import type { Follower, Inner } from '../follow.ts';
import { contentOf } from '../output/printer.ts';
import { unescape } from '../output/printf.ts';
import { baseName } from '../path.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import {
  among,
  joinWords,
  quote,
  splitQuoted,
  splitWord,
  unknown,
  UNKNOWN,
  word,
} from '../word.ts';
import { withUnknownFlags } from './wrappers.ts';

/** Past this many items, a command is listed once for them all. */
const MAX_RUNS = 2000;
const LISTERS = 'ls wc stat file du dirname realpath chmod md5sum sha256sum shasum prettier eslint';
const VIEWERS = 'grep egrep rg cat head tail';

/** GNU's flags and BSD's. */
const XARGS = {
  valued:
    '-I -J -n -L -P -R -S -d -a -s -E --max-args --max-chars --max-procs --delimiter --arg-file',
  attached: '-i',
  switches: '-0 -e -i -l -o -p -r -t -x --null --replace --verbose',
  stopAtOperand: true,
};
const PARALLEL = {
  valued:
    '-j -P -n -N -L -I -a -d -C -S --jobs --max-args --arg-file --delimiter --colsep --joblog --timeout --delay --halt',
  switches:
    '-0 -k -m -q -r -u -v -X --null --keep-order --quote --bar --eta --progress --tag --line-buffer --will-cite',
  stopAtOperand: true,
};

/** Whether a command's arguments are not worth a walk of the disk. */
export function onlyLooks([program]: readonly Word[], { options }: Session): boolean {
  return among(LISTERS, program?.text) || (!options.reads && among(VIEWERS, program?.text));
}

/** A command run for each item, or once for all, with the items in place of a placeholder. */
export function runForEach(
  command: readonly Word[],
  slot: string,
  items: readonly Word[],
  batched = false,
): Inner[] {
  const groups = batched || items.length > MAX_RUNS ? [items] : items.map((item) => [item]);
  return groups.flatMap((group) => {
    const [first, second] = group;
    if (!first) return [];
    const fill = (each: Word): Word | readonly Word[] => {
      if (!each.text.includes(slot)) return each;
      const text = each.text.replaceAll(slot, () => (second ? UNKNOWN : first.text));
      return each.text === slot ? group : word(text, joinWords([each, first]));
    };
    return { command: command.flatMap(fill), noInput: true };
  });
}

const withSlot = (command: readonly Word[], slot: string): readonly Word[] =>
  command.some(({ text }) => text.includes(slot)) ? command : [...command, word(slot)];

async function listOf(file: Word | undefined, invocation: Invocation): Promise<Word> {
  const list = (await contentOf(file ? [file] : [], invocation)) ?? unknown;
  return { ...list, bulk: list.bulk ?? 'xargs' };
}

export const xargs: Follower = withUnknownFlags(XARGS, async (invocation, session) => {
  const { operands, has, value } = parseFlags(invocation.args, XARGS);
  const command = operands.length > 0 ? operands : [word('echo')];
  if (onlyLooks(command, session)) return { command: [...command, unknown], noInput: true };

  const slot = value('-I -J -i --replace')?.text ?? (has('-i --replace') ? '{}' : undefined);
  const delimiter = has('-0 --null') ? '\0' : value('-d --delimiter')?.text;
  const list = await listOf(value('-a --arg-file'), invocation);
  const items =
    delimiter || slot ? splitWord(list, unescape(delimiter ?? '\n')) : splitQuoted(list);
  if (slot) return runForEach(command, slot, items, has('-J'));
  if (items.length === 0) return has('-r --no-run-if-empty') ? [] : { command, noInput: true };
  return runForEach(withSlot(command, '\0'), '\0', items, value('-n -L --max-args')?.text !== '1');
});

/** GNU parallel joins its command into shell text, quoting each word only with `-q`. */
export const parallel: Follower = withUnknownFlags(PARALLEL, async (invocation) => {
  const { operands, has, value } = parseFlags(invocation.args, PARALLEL);
  if (has('--dry-run --dryrun')) return undefined;
  const cut = operands.findIndex(({ text }) => text.startsWith(':::'));
  const words = cut < 0 ? operands : operands.slice(0, cut);
  const file = operands[cut]?.text === '::::' ? operands[cut + 1] : value('-a --arg-file');
  const given = operands.slice(cut).filter(({ text }) => !text.startsWith(':::'));
  const items =
    cut < 0 || file
      ? splitWord(await listOf(file, invocation), has('-0 --null') ? '\0' : '\n')
      : given.map((item): Word => ({ ...item, bulk: item.bulk ?? 'xargs' }));
  const slot = value('-I')?.text ?? '{}';
  if (has('-q --quote')) return runForEach(withSlot(words, slot), slot, items);

  const slots = /\{(\/?\.?|\d)\}/g;
  const written = joinWords(words).text.replaceAll(slot, '{}');
  const text = written.search(slots) < 0 ? `${written} {}` : written;
  return items.map((item) => {
    const script = text.replace(slots, (_, form: string) => {
      const name = form.includes('/') ? baseName(item.text) : item.text;
      return form ? quote(form.includes('.') ? name.replace(/\.[^./]*$/, '') : name) : '"$1"';
    });
    return {
      command: written ? word(script) : item,
      parameters: [word('sh'), item],
      noInput: true,
    };
  });
});

/** `fd … --exec`. Ignore files are not read, so it may pick more than fd would. */
export const fd: Follower = (invocation, session) => {
  const { args } = invocation;
  const at = args.findIndex(({ text }) => among('-x -X --exec --exec-batch', text));
  const command = args.slice(at + 1).filter(({ text }) => text !== ';');
  if (at < 0 || onlyLooks(command, session)) return undefined;
  const valued = '-e -t -d -E --extension --type --max-depth --exclude';
  const { operands, has, value, values } = parseFlags(args.slice(0, at), { valued });
  const [{ text: pattern } = word(''), root = word('.')] = operands;
  const expression = posixRegExp(pattern, true, 'i');
  const fits = has('-g --glob') ? matcher(pattern) : (it: string) => expression?.test(it) ?? true;
  const isExcluded = anyMatcher(values('-E --exclude'));
  const isSeen = (name: string): boolean =>
    (name[0] !== '.' || has('-H -u --hidden')) && !isExcluded(name);
  const endings = values('-e --extension').map(({ text }) => `.${text}`);
  const type = value('-t --type')?.text[0] ?? '';
  const limit = Number(value('-d --max-depth')?.text ?? Infinity);
  const items = search(root, invocation, session.budget, {
    enters: ({ name, depth }) => depth === 0 || (isSeen(name) && depth < limit),
    picks: ({ name, depth, kind }) =>
      depth > 0 &&
      isSeen(name) &&
      fits(name) &&
      kind.startsWith(type) &&
      (!endings[0] || endings.some((it) => name.endsWith(it))),
  });
  return runForEach(withSlot(command, '{}'), '{}', items, among('-X --exec-batch', args[at]?.text));
};
