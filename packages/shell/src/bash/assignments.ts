import type { Assignment, CommandArgument, Word as Syntax } from 'unbash';
import type { Call, Shell, Status } from '../shell.ts';
import type { Word } from '../types.ts';
import { inTurn, isUnknown, joinWords, word } from '../word.ts';
import { expandWord } from './fields.ts';
import { expandText } from './pieces.ts';

function valueOf(node: Syntax, shell: Shell): Word | Promise<Word> {
  return /[$`~(]/.test(node.text) ? expandText(node, shell) : word(node.value);
}

/** The variables of `A=1 B=$A command`. */
export async function assignInline(nodes: Assignment[], shell: Shell): Promise<Call['assigned']> {
  const assigned: Record<string, Word> = {};
  for (const { name, value } of nodes) {
    const scope = shell.withInline(assigned);
    if (value.type === 'Word') assigned[name] = await valueOf(value, scope);
    shell.halt = scope.halt;
  }
  return assigned;
}

export async function assignOne(node: Assignment, shell: Shell, expanded?: Word): Promise<void> {
  const { name, value, append, index } = node;
  const old = shell.get(name);
  // In bash, `name=text` sets only an array's first element.
  const keepsRest = append || index !== undefined || (value.type === 'Word' && !shell.isZsh);
  const values = keepsRest ? [...(old?.values ?? [])] : [];
  const isArray = value.type !== 'Word' || index !== undefined || (keepsRest && old?.isArray);
  const isZshArray = shell.isZsh && isArray;
  const keys = old?.keys?.slice(0, values.length);
  const put = (key: string, item: Word): void => {
    const at = keys?.indexOf(key) ?? (/^\d+$/.test(key) ? Number(key) - (isZshArray ? 1 : 0) : -1);
    if (!values[at]) keys?.push(key);
    values[values[at] ? at : values.length] = item;
  };
  if (value.type === 'Word') {
    const item = expanded ?? (await valueOf(value, shell));
    if (index) put((await valueOf(index, shell)).text, item);
    else if (isZshArray) values.push(item);
    else put('0', append ? joinWords([...values.slice(0, 1), item], '') : item);
  }
  for (const element of value.type === 'Word' ? [] : value.elements) {
    if (/^\[.*\]=/s.test(element.text)) {
      const pair = await valueOf(element, shell);
      const [key = '', text = ''] = pair.text.slice(1).split(/\]=(.*)/s);
      put(key, word(text, pair));
    } else for (const item of await expandWord(element, shell)) values.push(item);
  }
  shell.assign(name, values, { keys, isArray });
}

/** `export`, `local`, `declare` and their kin. */
export async function declare(
  builtin: string,
  args: readonly CommandArgument[],
  shell: Shell,
): Promise<Status> {
  const flags = args.map(({ text }) => (text.startsWith('-') ? text : '')).join('');
  if (/[fFp]/.test(flags) || args.length === 0) {
    const words = [builtin, ...args.map(({ text }) => text)].map((text) => word(text));
    return shell.session.launch({ words, builtin: () => undefined }, shell);
  }
  shell.session.budget.step(shell.inScript);
  const isLocal = builtin !== 'export' && builtin !== 'readonly' && !flags.includes('g');

  const introduce = async (name: string, set?: () => unknown): Promise<void> => {
    if (isLocal && shell.hidden && !shell.hidden.has(name)) {
      shell.hidden = new Map(shell.hidden).set(name, shell.variables.get(name));
      if (!set) shell.set(name, { values: [] });
    }
    if (flags.includes('A')) shell.set(name, { values: [], keys: [] });
    await set?.();
    if (builtin !== 'export' && !flags.includes('x')) return;
    const slot = shell.get(name);
    const origin = flags.includes('n') ? undefined : (slot?.origin ?? 'exported');
    if (slot || !shell.hasUnseenVariables) shell.set(name, { values: [], ...slot, origin });
  };

  // Every argument is expanded before any is assigned: in `export A=1 B=$A`, B gets the old A.
  const steps = await inTurn(args, async (arg) => {
    if (arg.type === 'Assignment') {
      const value = arg.value.type === 'Word' ? await valueOf(arg.value, shell) : undefined;
      return [() => introduce(arg.name, () => assignOne(arg, shell, value))];
    }
    return (await expandWord(arg, shell)).map((item) => async () => {
      const [, name, text] = /^([a-z_]\w*)(?:=(.*)|$)/is.exec(item.text) ?? [];
      if (!name) shell.hasUnseenVariables ||= isUnknown(item);
      else if (text === undefined) await introduce(name);
      else await introduce(name, () => shell.assign(name, [word(text, item)]));
    });
  });
  for (const step of steps) await step();
  return true;
}
