import type { Assignment, CommandArgument } from 'unbash';
import { isZsh, type Call, type Shell, type Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { assign, setSlot, slotOf, withInline } from '../variables.ts';
import { joinWords, UNKNOWN, word } from '../word.ts';
import { expandWord } from './fields.ts';
import { expandText } from './substitute.ts';

/** Makes the assignments before a command: for that command alone if `inline`, else for good. */
export async function assignAll(
  nodes: readonly Assignment[],
  shell: Shell,
  inline: boolean,
): Promise<Call['assigned']> {
  const assigned: [string, Word][] = [];
  for (const node of nodes) {
    if (!inline) await assignOne(node, shell);
    else if (node.value.type === 'Word') {
      const scope = { ...shell, variables: withInline(shell.variables, assigned) };
      assigned.push([node.name, await valueOf(node.value, scope)]);
      shell.halt = scope.halt;
    }
  }
  return assigned;
}

function valueOf(
  node: Extract<CommandArgument, { type: 'Word' }>,
  shell: Shell,
): Word | Promise<Word> {
  return /[$`~(]/.test(node.text) ? expandText(node, shell) : word(node.value);
}

async function assignOne(
  { name, value, append, index }: Assignment,
  shell: Shell,
  expanded?: Word,
): Promise<void> {
  const old = slotOf(shell, name);
  // In bash, `name=text` sets only an array's first element.
  const keepsRest = append || index !== undefined || (value.type === 'Word' && !isZsh(shell));
  const values = keepsRest ? [...(old?.values ?? [])] : [];
  const isArray = value.type !== 'Word' || index !== undefined || (keepsRest && old?.isArray);
  const keys = old?.keys?.slice(0, values.length);
  const put = (key: string, item: Word): void => {
    const at = keys
      ? keys.indexOf(key)
      : /^\d+$/.test(key)
        ? Number(key) - Number(isZsh(shell) && isArray === true)
        : -1;
    if (at >= 0 && at < values.length) values[at] = item;
    else {
      values.push(item);
      keys?.push(key);
    }
  };
  if (value.type === 'Word') {
    const item = expanded ?? (await valueOf(value, shell));
    const key = index ? (await valueOf(index, shell)).text : '0';
    if (isZsh(shell) && isArray && !index) values.push(item);
    else put(key, append && !index ? joinWords([...values.slice(0, 1), item], '') : item);
  } else {
    for (const element of value.elements) {
      if (element.text.startsWith('[') && element.text.includes(']=')) {
        const pair = await valueOf(element, shell);
        const cut = pair.text.indexOf(']=');
        put(pair.text.slice(1, cut), word(pair.text.slice(cut + 2), pair));
      } else for (const item of await expandWord(element, shell)) values.push(item);
    }
  }
  assign(shell, name, values, { keys, isArray });
}

/** `export`, `local`, `declare` and their kin. */
export async function declare(
  builtin: string,
  args: readonly CommandArgument[],
  shell: Shell,
): Promise<Status> {
  shell.session.budget.step(shell.inScript);
  const flags = args
    .filter(({ text }) => text.startsWith('-'))
    .map(({ text }) => text)
    .join('');
  if (/[fFp]/.test(flags)) return undefined;
  const isLocal = builtin !== 'export' && builtin !== 'readonly' && !flags.includes('g');

  const introduce = async (name: string, set?: () => void | Promise<void>): Promise<void> => {
    if (isLocal && shell.hidden && !shell.hidden.has(name)) {
      shell.hidden = new Map(shell.hidden).set(name, shell.variables.get(name));
      if (!set) setSlot(shell, name, { values: [] });
    }
    if (flags.includes('A')) setSlot(shell, name, { values: [], keys: [] });
    await set?.();
    if (builtin === 'export' || flags.includes('x')) {
      const slot = slotOf(shell, name);
      const origin = flags.includes('n') ? undefined : (slot?.origin ?? 'exported');
      if (slot || !shell.hasUnseenVariables) setSlot(shell, name, { values: [], ...slot, origin });
    }
  };

  // Every argument is expanded before any is assigned: in `export A=1 B=$A`, B gets the old A.
  const expanded: Word[][] = [];
  for (const arg of args) {
    if (arg.type !== 'Assignment') expanded.push([...(await expandWord(arg, shell))]);
    else expanded.push(arg.value.type === 'Word' ? [await valueOf(arg.value, shell)] : []);
  }
  for (const [at, arg] of args.entries()) {
    const items = expanded[at] ?? [];
    if (arg.type === 'Assignment') {
      await introduce(arg.name, () => assignOne(arg, shell, items[0]));
      continue;
    }
    for (const item of items) {
      const [lead, name, equals] = /^([a-z_]\w*)(?:(=)|$)/i.exec(item.text) ?? [];
      const set = (): void =>
        assign(shell, name ?? '', [word(item.text.slice(lead?.length), item)]);
      if (name) await introduce(name, equals ? set : undefined);
      else if (item.text.includes(UNKNOWN)) shell.hasUnseenVariables = true;
    }
  }
  return true;
}
