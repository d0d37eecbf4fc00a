import { glob } from '../files/glob.ts';
import { walk } from '../files/walk.ts';
import { baseName, kindAt, parentOf, pathFrom } from '../path.ts';
import type { FileKind, Word } from '../types.ts';
import { byEachName, posixCommand, UNKNOWN, word } from '../word.ts';
import {
  concatenate,
  fill,
  mapValue,
  textValue,
  VAGUE,
  type Context,
  type Value,
} from './values.ts';

/** What a call does and gives. A method gets its object as the first argument. */
type Callable = (args: readonly Value[], context: Context) => Value | void;

function run(context: Context, command: string, ...operands: readonly Word[]): void {
  if (operands.length === 0) return;
  context.commands.push({
    command: posixCommand(command, operands),
    cwd: context.cwd,
    noInput: true,
  });
}

function option(args: readonly Value[], name: string): Value | undefined {
  return args.map(({ fields }) => fields?.get(name)).find(Boolean);
}

const onPath =
  (command: string): Callable =>
  ([path = VAGUE], context) =>
    run(context, command, ...path.words);

const onPair =
  (command: string): Callable =>
  ([from = VAGUE, to = VAGUE], context) => {
    if (from.words.length === 1 && to.words.length === 1)
      run(context, command, ...from.words, ...to.words);
  };

const read: Callable = ([path = VAGUE], context) => {
  for (const { text } of path.words) context.read.add(text);
  if (context.session.options.reads) run(context, 'cat', ...path.words);
};

const write: Callable = ([path = VAGUE], context) => {
  const known = path.words.filter(({ value }) => value !== undefined);
  run(context, 'sed -i -e p', ...known.filter(({ text }) => context.read.has(text)));
  run(context, 'tee', ...known.filter(({ text }) => !context.read.has(text)));
};

const open: Callable = (args, context) => {
  const mode = (option(args, 'mode') ?? args[1])?.words[0]?.text ?? 'r';
  if (!/^[rwaxbt+]{1,3}$/.test(mode)) return;
  (mode.startsWith('w') ? write : /^a|\+/.test(mode) ? onPath('tee -a') : read)(args, context);
};

const remove: Callable = (args, context) => {
  const recursive = option(args, 'recursive');
  onPath(recursive && recursive.member !== 'false' ? 'rm -r' : 'rm -d')(args, context);
};

/** `subprocess.run` and `child_process`: a list is a program with arguments, and text is for a shell. */
const spawn: Callable = (args, context) => {
  const [first = VAGUE, second] = args;
  const cwd = pathFrom(context.cwd, option(args, 'cwd')?.words[0] ?? word('.'));
  const commands = first.list
    ? [first.words]
    : second?.list
      ? [[...first.words, ...second.words]]
      : first.words;
  for (const command of commands) context.commands.push({ command, cwd, noInput: true });
};

function search(folder: Value, pattern: string, context: Context): Value {
  const place = { cwd: context.cwd, fs: context.invocation.fs };
  const words = folder.words.flatMap((each) =>
    glob(word(each.text + pattern, each), place, context.session.budget, {
      globstar: true,
      dot: pattern !== '',
    }),
  );
  return { words, list: true };
}

const join: Callable = (args) => (args.length > 0 ? concatenate(args, '/') : textValue('.'));
const same: Callable = ([value = VAGUE]) => value;
const home: Callable = (_, { session }) => textValue(session.options.home);
const temp: Callable = (_, { invocation }) =>
  textValue(invocation.env.get('TMPDIR')?.text ?? '/tmp');
const expandUser: Callable = ([path = VAGUE], { session }) =>
  mapValue(path, (text) => text.replace(/^~/, () => session.options.home));
const names: Callable = ([folder = textValue('.')], context) => ({
  ...mapValue(search(folder, '/*', context), baseName),
  list: true,
});

const parent: Callable = ([path = VAGUE]) => mapValue(path, (text) => `${text}/..`);
const name: Callable = ([path = VAGUE]) => mapValue(path, baseName);
const suffix: Callable = ([path = VAGUE]) =>
  mapValue(path, (text) => /(?<=[^/])\.[^./]*$/.exec(text)?.[0] ?? '');

const testText =
  (method: 'startsWith' | 'endsWith' | 'includes'): Callable =>
  ([subject = VAGUE, parts = VAGUE]) => {
    if ([...subject.words, ...parts.words].some(({ value }) => value === undefined)) return VAGUE;
    const fits = (whole: Word, part: Word): boolean =>
      subject.list ? whole.text === part.text : whole.text[method](part.text);
    return {
      ...VAGUE,
      truth: subject.words.some((whole) => parts.words.some((part) => fits(whole, part))),
    };
  };

const testKind =
  (wanted: FileKind): Callable =>
  ([path = VAGUE], { cwd, invocation }) => {
    const full = path.words[0] && pathFrom(cwd, path.words[0]).value;
    return {
      ...VAGUE,
      truth: full === undefined ? undefined : kindAt(invocation.fs, full) === wanted,
    };
  };

const walkTree: Callable = ([root = VAGUE], { cwd, invocation, session }) => {
  const [folders, files]: [Word[], Word[]] = [[], []];
  const complete = root.words.every((each) =>
    walk(each, { cwd, fs: invocation.fs }, session.budget, ({ path, kind, depth }) => {
      const found = word(baseName(path), { bulk: 'find', within: parentOf(path) });
      if (depth > 0) (kind === 'directory' ? folders : files).push(found);
      return true;
    }),
  );
  const lists = [folders, files].map((words) => ({ words, list: true }));
  return complete ? { ...VAGUE, parts: [{ ...VAGUE, walked: true }, ...lists] } : VAGUE;
};

export function environmentValue(
  name: Value | undefined,
  { invocation }: Context,
): Value | undefined {
  const found = invocation.env.get(name?.words[0]?.text ?? '');
  return found && { words: [found] };
}

/** Functions of the standard libraries, without Node's `Sync`. */
export const FUNCTIONS = byEachName<Callable>({
  'rmtree rimraf': onPath('rm -r'),
  'unlink removedirs': onPath('rm'),
  'rm rmdir': remove,
  // Python's takes a file, and that of fs-extra anything.
  remove: (args, context) => onPath(context.python ? 'rm -d' : 'rm -r')(args, context),
  emptyDir: ([folder = VAGUE], context) =>
    run(context, 'rm -r', ...search(folder, '/*', context).words),
  'rename replace move': onPair('mv'),
  'copy copy2 copyfile copyFile': onPair('cp'),
  'copytree cp': onPair('cp -rT'),
  'mkdir makedirs': onPath('mkdir'),
  'writeFile createWriteStream truncate': write,
  appendFile: onPath('tee -a'),
  readFile: read,
  open,
  'system popen run call check_call check_output getoutput Popen exec execFile spawn': spawn,
  chdir: ([folder], context) =>
    void (context.cwd = pathFrom(context.cwd, folder?.words[0] ?? word(UNKNOWN))),
  'Path join resolve': join,
  'str list sorted abspath realpath normpath': same,
  dirname: parent,
  basename: name,
  extname: suffix,
  isdir: testKind('directory'),
  isfile: testKind('file'),
  walk: walkTree,
  expanduser: expandUser,
  'home homedir': home,
  'cwd getcwd': (_, { cwd }) => ({ words: [cwd] }),
  'tmpdir gettempdir': temp,
  'mkdtemp TemporaryDirectory': (args, context) =>
    concatenate([temp(args, context) ?? VAGUE, textValue('tmp.XXXXXXXXXX')], '/'),
  'getenv get': ([name, fallback], context) => environmentValue(name, context) ?? fallback,
  'glob iglob': ([pattern = VAGUE], context) => search(pattern, '', context),
  'listdir readdir': names,
});

/** Methods of paths, strings and lists. */
export const METHODS = byEachName<Callable>({
  unlink: onPath('rm'),
  rmdir: onPath('rmdir'),
  'write_text write_bytes': write,
  'read_text read_bytes': read,
  open,
  rename: onPair('mv'),
  mkdir: onPath('mkdir'),
  joinpath: join,
  'startswith startsWith': testText('startsWith'),
  'endswith endsWith': testText('endsWith'),
  includes: testText('includes'),
  is_dir: testKind('directory'),
  is_file: testKind('file'),
  format: ([text = VAGUE, ...values]) => fill(text, '{}', values),
  'resolve absolute as_posix toString': same,
  expanduser: expandUser,
  iterdir: ([folder = VAGUE], context) => search(folder, '/*', context),
  glob: ([folder = VAGUE, pattern], context) =>
    search(folder, `/${pattern?.words[0]?.text ?? UNKNOWN}`, context),
  rglob: ([folder = VAGUE, pattern], context) =>
    search(folder, `/**/${pattern?.words[0]?.text ?? UNKNOWN}`, context),
  split: ([text = VAGUE, by]) =>
    by || text.words.length !== 1
      ? VAGUE
      : { words: (text.words[0]?.text ?? '').split(/\s+/).map((each) => word(each)), list: true },
});

export const PROPERTIES = byEachName<Callable>({ parent, name, suffix });
