import { parseFlags } from '../flags.ts';
import { contentOf } from '../output/lines.ts';
import { unescape } from '../output/printf.ts';
import { baseName } from '../path.ts';
import type { Follower } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { joinWords, quote, splitWord, unknown, word } from '../word.ts';
import { onlyLooks, runForEach } from './for-each.ts';
import { withUnknownFlags } from './unknown-flags.ts';

const SLOT = '\0';

/** GNU's flags and BSD's. */
const XARGS = {
  valued:
    '-I -J -n -L -P -R -S -d -a -s -E --max-args --max-chars --max-procs --delimiter --arg-file',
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

export const xargs: Follower = withUnknownFlags(XARGS, async (invocation, session) => {
  const args = invocation.args.map((arg, index) =>
    index < 3 && /^-i(?:\{\})?$/.test(arg.text) ? word('-I{}') : arg,
  );
  const { operands, has, value } = parseFlags(args, XARGS);
  // Only xargs's own -i was to be rewritten, not that of its command.
  const command = operands.length > 0 ? invocation.args.slice(-operands.length) : [word('echo')];
  if (onlyLooks(command, session)) return { command: [...command, unknown], noInput: true };

  const placeholder = value('-I -J --replace')?.text ?? (has('--replace') ? '{}' : undefined);
  const delimiter = has('-0 --null') ? '\0' : value('-d --delimiter')?.text;
  const list = await listOf(value('-a --arg-file'), invocation);
  const items =
    delimiter || placeholder ? splitWord(list, unescape(delimiter ?? '\n')) : unquote(list);
  if (placeholder) return runForEach(command, placeholder, items, has('-J'));
  if (items.length === 0) return has('-r --no-run-if-empty') ? [] : { command, noInput: true };
  return runForEach([...command, word(SLOT)], SLOT, items, value('-n -L --max-args')?.text !== '1');
});

/** GNU parallel joins its command into shell text, quoting each word only with `-q`. */
export const parallel: Follower = withUnknownFlags(PARALLEL, async (invocation) => {
  const { operands, has, value } = parseFlags(invocation.args, PARALLEL);
  if (has('--dry-run --dryrun')) return undefined;
  const cut = operands.findIndex(({ text }) => text.startsWith(':::'));
  const words = cut < 0 ? operands : operands.slice(0, cut);
  const fromFile = operands[cut]?.text === '::::' ? operands[cut + 1] : value('-a --arg-file');
  const items =
    cut < 0 || fromFile
      ? splitWord(await listOf(fromFile, invocation), has('-0 --null') ? '\0' : '\n')
      : operands.slice(cut).filter(({ text }) => !text.startsWith(':::'));
  const slot = value('-I')?.text ?? '{}';
  if (has('-q --quote')) {
    const command = words.some(({ text }) => text.includes(slot)) ? words : [...words, word(slot)];
    return runForEach(
      command,
      slot,
      items.map((item) => ({ bulk: 'xargs', ...item })),
      false,
    );
  }
  const text = joinWords(words).text.replaceAll(slot, '{}');
  const slots = /\{(\/?\.?|\d)\}/g;
  return items.map((item) => {
    if (text === '') return { command: item, noInput: true };
    const fill = (_: string, form: string): string => {
      const name = form.includes('/') ? baseName(item.text) : item.text;
      return form.length === 0
        ? '"$1"'
        : quote(form.includes('.') ? name.replace(/\.[^./]*$/, '') : name);
    };
    const script = text.search(slots) < 0 ? `${text} "$1"` : text.replace(slots, fill);
    return {
      command: word(script),
      parameters: [word('sh'), { ...item, bulk: item.bulk ?? 'xargs' }],
      noInput: true,
    };
  });
});

async function listOf(file: Word | undefined, invocation: Invocation): Promise<Word> {
  const list = (await contentOf(file ? [file] : [], invocation)) ?? unknown;
  return { ...list, bulk: list.bulk ?? 'xargs' };
}

function unquote(list: Word): Word[] {
  const items = list.text.match(/(?:"[^"\n]*"|'[^'\n]*'|\\.|[^\s"'\\]+)+/g) ?? [];
  return items.map((item) => word(item.replace(/"([^"]*)"|'([^']*)'|\\(.)/g, '$1$2$3'), list));
}
