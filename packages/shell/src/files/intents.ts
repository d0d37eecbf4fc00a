import { parseFlags } from '../flags.ts';
import { UPLOADS_FILES } from '../programs/names.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { among, entryOf, word } from '../word.ts';
import type { Intent } from './intent.ts';
import { CHANGERS, type FileProgram } from './programs.ts';
import { READERS } from './readers.ts';

/** What a program itself sets out to do to files. */
export async function intentsOf(invocation: Invocation, session: Session): Promise<Intent[]> {
  const { program, args } = invocation;
  if (
    args.some(({ text }) => text === '--help' || text === '--version') &&
    !args.some(({ text }) => text === '--')
  )
    return [];
  if (among('cp mv ln install scp', program))
    return (await import('./transfers.ts')).transferIntents(invocation, session);
  if (program === 'rsync') return (await import('./rsync.ts')).rsyncIntents(invocation, session);
  if (among(UPLOADS_FILES, program))
    return (await import('./uploads.ts')).uploadIntents(invocation);
  if (among('dd mktemp git tar zip diskutil parted cryptsetup', program)) {
    return entryOf((await import('./special.ts')).SPECIAL, program)?.(invocation, session) ?? [];
  }
  const entry =
    entryOf(CHANGERS, program.replace(/^mkfs\..*/, 'mkfs')) ??
    (session.options.reads ? entryOf(READERS, program) : undefined);
  return entry ? tableIntents(entry, invocation, session) : [];
}

async function tableIntents(
  entry: FileProgram,
  invocation: Invocation,
  session: Session,
): Promise<Intent[]> {
  // What follows -i is a backup suffix (`-i.bak`, or `-i ''` on macOS), not more flags.
  const args = entry.scriptFlags
    ? invocation.args
        .filter(({ text }, index, all) => text !== '' || all[index - 1]?.text !== '-i')
        .map((arg) =>
          /^-[a-zA-Z]*i\W/.test(arg.text) ? { ...arg, text: arg.text.replace(/i\W.*/, 'i') } : arg,
        )
    : invocation.args;
  const { operands, flags, has, values } = parseFlags(args, entry);
  // GNU programs take any unambiguous start of a long flag.
  const abbreviated = (rule: string): boolean =>
    flags.some(({ name }) => name.length > 3 && rule.includes(name));
  const holds = (rule: true | string | undefined): boolean =>
    rule === true || (rule !== undefined && (has(rule) || abbreviated(rule)));
  const exception = Object.entries(entry.unless ?? {}).find(([flags]) => has(flags));
  const grows = /^[+>%]/.test(values(entry.grows ?? '').at(-1)?.text ?? '');
  const does = exception ? exception[1] : grows ? 'append' : entry.does;

  let targets: readonly Word[] =
    entry.scriptFlags && !has(entry.scriptFlags) ? operands.slice(1) : operands;
  if (holds(entry.globs))
    targets = (await import('./patterns.ts')).expandPatterns(targets, invocation, session);
  const { shred } = entry;
  const [recursive, emptyFolders] = [holds(entry.recursive), holds(entry.emptyFolders)];
  const text =
    invocation.program === 'tee' && invocation.input?.kind === 'text'
      ? (await invocation.input.read()).text
      : undefined;
  return [
    ...(does
      ? targets.map((target) => ({ does, target, recursive, emptyFolders, shred, text }))
      : []),
    ...Object.entries(entry.files ?? {}).flatMap(([flags, does]) =>
      values(flags).map((target) => ({ does, target })),
    ),
    ...flags.flatMap(({ name, value }): Intent[] => {
      if (!value || !among(entry.sends ?? '', name)) return [];
      const sent = name === '--data-urlencode' ? /^[^=@]*@(.+)/ : /^(?:[^=]*=)?@([^;]+)/;
      const path = sent.exec(value.text)?.[1];
      return path ? [{ does: 'read', target: word(path, value) }] : [];
    }),
  ].filter(({ does, target }) => target.text !== '-' || does === 'delete');
}
