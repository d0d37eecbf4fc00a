import { parseFlags } from '../flags.ts';
import { gitOperation, isGit } from '../git/operation.ts';
import { baseName, child, pathFrom } from '../path.ts';
import type { Word } from '../types.ts';
import { word } from '../word.ts';
import type { Intent, IntentReader } from './intent.ts';

const each = (
  does: Intent['does'],
  targets: readonly (Word | undefined)[],
  recursive = false,
): Intent[] =>
  targets.flatMap((target) => (target && target.text !== '-' ? [{ does, target, recursive }] : []));

const onDisksWith =
  (verb: RegExp): IntentReader =>
  ({ args }) => {
    const disks = args.filter(({ text }) => text.startsWith('/dev/'));
    return each('write', args.some(({ text }) => verb.test(text)) ? disks : []);
  };

/** Programs whose arguments do not fit the table. */
export const SPECIAL: Readonly<Record<string, IntentReader>> = {
  dd({ args }) {
    const operand = (name: string): Word[] =>
      args
        .filter(({ text }) => text.startsWith(name))
        .map((arg) => word(arg.text.slice(name.length), arg));
    const appends = operand('oflag=').some(({ text }) => text.includes('append'));
    return [...each('read', operand('if=')), ...each(appends ? 'append' : 'write', operand('of='))];
  },

  mktemp({ args, env }, { invocations }) {
    const { operands, has, value } = parseFlags(args, { valued: '-p --suffix' });
    const template = operands[0] ?? word('tmp.XXXXXXXXXX');
    const inTemp = operands.length === 0 || has('-t -p --tmpdir');
    const folder = (value('-p --tmpdir') ?? env.get('TMPDIR'))?.text || '/tmp';
    // The real name is random. This one is as sure to be new.
    const name = `${template.text}${invocations.length}`;
    return each(has('-d --directory') ? 'mkdir' : 'touch', [
      word(inTemp ? child(folder, name) : name, template),
    ]);
  },

  /** Only the folder that git makes, so that a `cd` into it is known to work. */
  git(invocation) {
    const call = gitOperation(invocation);
    if (!isGit(call, 'clone', 'init', 'worktree add')) return [];
    const [first, second] = call.operands;
    const cloned = first && word(baseName(first.text).replace(/^.*:|\.git$/g, ''), first);
    const made = call.name === 'clone' ? (second ?? cloned) : first;
    return each('mkdir', [made && pathFrom(call.cwd, made)]);
  },

  tar({ args: [first, ...rest], cwd }) {
    if (!first) return [];
    const args = [first.text.startsWith('-') ? first : word(`-${first.text}`), ...rest];
    const { operands, has, value } = parseFlags(args, {
      valued: '-f -C -T -X --file --directory --exclude',
    });
    if (!has('-c --create')) return [];
    const members = operands.map((operand) =>
      pathFrom(pathFrom(cwd, value('-C --directory') ?? cwd), operand),
    );
    return [
      ...each('read', members, true),
      ...each('write', [value('-f --file')]),
      ...each('delete', has('--remove-files') ? members : [], true),
    ];
  },

  zip({ args }) {
    const end = args.findIndex(({ text }) => text === '-x');
    const { operands, has } = parseFlags(end < 0 ? args : args.slice(0, end));
    return [...each('read', operands.slice(1), has('-r')), ...each('append', operands.slice(0, 1))];
  },

  parted: onDisksWith(/^(?:mklabel|mktable|rm)$/),
  cryptsetup: onDisksWith(/^(?:luksFormat|(?:luksE|e)rase)$/),

  diskutil({ args }) {
    if (!/^(?:erase|zero|random|secureErase|partition|reformat)/i.test(args[0]?.text ?? ''))
      return [];
    const disks = args.filter(({ text }) => /^(?:\/dev\/)?r?disk\d/.test(text));
    return each(
      'write',
      disks.map(({ text }) => word(`/dev/${baseName(text)}`)),
    );
  },
};
