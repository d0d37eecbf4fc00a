import { changeDirectory } from '../bash/cd.ts';
import { unary } from '../bash/conditions.ts';
import { matcher } from '../bash/pattern.ts';
import { walk } from '../files/walk.ts';
import { isFolder } from '../files/transfers.ts';
import { deeper } from '../limits.ts';
import { baseName } from '../path.ts';
import { placeOf, type Shell, type Status } from '../shell.ts';
import type { Redirection, Word } from '../types.ts';
import { setSlot } from '../variables.ts';
import { among, UNKNOWN, word } from '../word.ts';
import { formatDisk, launchAs, pathsIn, windowsVariable, withSlashes } from './paths.ts';

const TOKEN = /&&|\|\||\d?>>?(?:&\d)?|[&|()\n]|(?:"[^"\n]*"?|\^.|[^\s"&|()>^]+)+/g;

/** Reads a command line of cmd.exe. */
export async function runCmd(text: string, shell: Shell): Promise<Status> {
  const expanded = text.replace(/%(\w+)%/g, (written, name: string) =>
    name.toUpperCase() === 'CD' ? shell.cwd.text : (windowsVariable(name, shell)?.text ?? written),
  );
  let command: string[] = [];
  for (const token of [...(expanded.match(TOKEN) ?? []), '\n']) {
    if (!among('&& || & | \n', token)) {
      if (token !== '(' && token !== ')') command.push(token.replace(/"|\^(.)/g, '$1'));
      continue;
    }
    await runCommand(command, shell, 0);
    if (token === '&&') shell.otherCwd = undefined;
    command = [];
  }
  return undefined;
}

async function runCommand(
  tokens: readonly string[],
  shell: Shell,
  depth: number,
): Promise<unknown> {
  const [first = '', ...rest] = tokens;
  const name = first.replace(/^@/, '').toLowerCase();
  if (name === '' || name === 'rem') return undefined;
  if (name === 'if') {
    const negated = rest[0]?.toLowerCase() === 'not';
    const [test = '', path = '', ...body] = rest.slice(negated ? 1 : 0);
    if (test.toLowerCase() !== 'exist')
      return runCommand(test.includes('==') ? [path, ...body] : body, shell, deeper(depth));
    const exists = pathsIn(word(path), shell).map((each) => unary('-e', each, shell))[0];
    return exists === negated ? undefined : runCommand(body, shell, deeper(depth));
  }
  if (name === 'for') return runFor(rest, shell, deeper(depth));

  const redirections: Redirection[] = [];
  const args: Word[] = [];
  const queue = rest.values();
  for (const token of queue) {
    const target = /^\d?>>?$/.test(token) ? queue.next().value : undefined;
    if (target && !/^nul$/i.test(target)) {
      redirections.push({
        mode: token.endsWith('>>') ? 'append' : 'write',
        descriptor: 1,
        target: withSlashes(word(target)),
      });
    } else if (!/^\d?>/.test(token)) args.push(word(token));
  }
  const isSwitch = ({ text }: Word): boolean => /^(?:\/{1,2}-?[a-z](?::\S*)?)+$/i.test(text);
  const has = (letter: string): boolean =>
    args.some((arg) => isSwitch(arg) && arg.text.toLowerCase().includes(`/${letter}`));
  const operands = args.filter((arg) => !isSwitch(arg)).map(withSlashes);
  const paths = (): Word[] => operands.flatMap((operand) => pathsIn(operand, shell));

  if (among('cd chdir pushd', name)) return operands.length > 0 && changeDirectory(operands, shell);
  if (name === 'set') {
    const [key = '', value = ''] = rest.join(' ').split(/=(.*)/);
    return setSlot(shell, key, { values: [word(value)], origin: 'exported' });
  }
  if (among('rd rmdir', name)) return launchAs(has('s') ? 'rm -r' : 'rmdir', operands, shell);
  if (among('del erase', name))
    return launchAs(
      'rm',
      operands.flatMap((operand) => filesFor(operand, has('s'), shell)),
      shell,
    );
  if (name === 'format' && /^[a-z]:$/i.test(operands[0]?.text ?? ''))
    return formatDisk(operands[0]?.text ?? '', shell);
  if (among('md mkdir', name)) return launchAs('mkdir', operands, shell);
  if (among('move copy', name)) return launchAs(name === 'move' ? 'mv' : 'cp', paths(), shell);
  return shell.session.launch(
    { words: name === 'type' ? [word('cat'), ...paths()] : [word(first), ...args], redirections },
    shell,
  );
}

/** `del` takes a folder for the files in it, and with /s looks for the name in every subfolder. */
function filesFor(operand: Word, deep: boolean, shell: Shell): Word[] {
  const place = placeOf(shell);
  const pattern = isFolder(operand, place) ? word(`${operand.text}/*`) : operand;
  return deep
    ? search(pattern, 'file', shell)
    : pathsIn(pattern, shell).filter((path) => !isFolder(path, place));
}

function search({ text }: Word, wanted: 'file' | 'directory', shell: Shell): Word[] {
  const name = baseName(text);
  const root = text.slice(0, -name.length) || './';
  const matches = matcher(name.replace('*.*', '*'), true);
  const found: string[] = [];
  const complete = walk(
    word(root),
    placeOf(shell),
    shell.session.budget,
    ({ shown, kind, depth }) => {
      if (depth > 0 && kind === wanted && matches(baseName(shown))) found.push(shown);
      return true;
    },
  );
  return (complete ? found : [root + UNKNOWN]).map((path) => word(path, { bulk: 'find' }));
}

async function runFor(tokens: readonly string[], shell: Shell, depth: number): Promise<void> {
  const lower = tokens.map((token) => token.toLowerCase());
  const [start, end] = [lower.indexOf('in'), lower.indexOf('do')];
  const variable = tokens[start - 1];
  if (variable === undefined || end < start) return;
  const items = tokens.slice(start + 1, end).flatMap((token) => {
    if (lower.includes('/f')) return [word(UNKNOWN)];
    return lower.includes('/r')
      ? search(word(token), lower.includes('/d') ? 'directory' : 'file', shell)
      : pathsIn(word(token), shell);
  });
  for (const { text } of items) {
    await runCommand(
      tokens.slice(end + 1).map((token) => token.replaceAll(variable, () => text)),
      shell,
      depth,
    );
  }
}
