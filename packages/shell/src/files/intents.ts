import { parseFlags } from '../flags.ts';
import type { Session } from '../shell.ts';
import type { Invocation, Word } from '../types.ts';
import { among, byEachName, word } from '../word.ts';
import type { Intent, IntentReader } from './intent.ts';
import { expandPatterns } from './patterns.ts';
import { CHANGERS, type FileProgram } from './programs.ts';
import { READERS } from './readers.ts';
import { rsyncIntents } from './rsync.ts';
import { SPECIAL } from './special.ts';
import { transferIntents } from './transfers.ts';
import { uploadIntents, UPLOADS_FILES } from './uploads.ts';

const inTable = (table: Readonly<Record<string, FileProgram>>): Record<string, IntentReader> =>
  Object.fromEntries(
    Object.entries(table).map(([names, entry]) => [names, tableIntents.bind(undefined, entry)]),
  );

const CHANGES = byEachName<IntentReader>({
  ...inTable(CHANGERS),
  ...SPECIAL,
  'cp mv ln install scp': transferIntents,
  rsync: rsyncIntents,
});
const READS = byEachName<IntentReader>({ ...inTable(READERS), [UPLOADS_FILES]: uploadIntents });

export function usesFiles(program: string): boolean {
  return CHANGES.has(program) || READS.has(program);
}

/** What a program itself sets out to do to files. */
export const intentsOf: IntentReader = (invocation, session) => {
  const { program, name, args } = invocation;
  const reader =
    CHANGES.get(program.replace(/^mkfs\..*/, 'mkfs')) ??
    (session.options.reads ? READS.get(program) : undefined);
  // A package such as `@scope/install` is not the system's program of that name.
  if (!reader || name.text.startsWith('@')) return [];
  const has = (names: string): boolean => args.some(({ text }) => among(names, text));
  return has('--help --version') && !has('--') ? [] : reader(invocation, session);
};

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
  if (holds(entry.globs)) targets = expandPatterns(targets, invocation, session);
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
