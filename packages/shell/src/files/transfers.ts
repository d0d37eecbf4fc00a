import { matcher } from '../bash/pattern.ts';
import { parseFlags } from '../flags.ts';
import type { Budget } from '../limits.ts';
import { baseName, inside, isFolder, pathFrom } from '../path.ts';
import { VALUED_FLAGS } from '../programs/valued-flags.ts';
import type { Place, Word } from '../types.ts';
import { entryOf, UNKNOWN, word } from '../word.ts';
import { each, type Intent, type IntentReader } from './programs.ts';

type Copy = Intent & { readonly to: Word };

const VALUED = { install: '-m -o -g --mode --owner --group', scp: VALUED_FLAGS.scp };
const HOST = /^[^/]{2,}:/;

export const isRemote = ({ text }: Word): boolean => HOST.test(text);

const namesIn = (folder: Word, { cwd, fs }: Place): string[] =>
  fs.list(pathFrom(cwd, folder).text)?.map(({ name }) => name) ?? [];

/** `cp`, `mv`, `ln`, `install` and `scp`. */
export const transfer: IntentReader = (invocation, { budget }) => {
  const { program, args, cwd, fs, input } = invocation;
  const valued = `-t -S --target-directory --suffix ${entryOf(VALUED, program) ?? ''}`;
  const { operands, has, value } = parseFlags(args, { valued });
  if (program === 'install' && has('-d')) return each('mkdir', operands);
  const does = program === 'mv' ? 'move' : program === 'ln' ? 'link' : 'copy';
  const sources = [...operands];
  const isLoneLink = does === 'link' && sources.length === 1;
  const destination = value('-t --target-directory') ?? (isLoneLink ? word('.') : sources.pop());
  if (!destination?.text) return [];

  const recursive = does === 'move' || has('-r -R -a --recursive --archive');
  const isScp = program === 'scp';
  if (isScp && isRemote(destination)) return each('read', sources, { recursive });
  // With no terminal to answer, -i declines. A backup keeps the old content.
  const keeps =
    has('-n --no-clobber -b --backup') || (has('-i --interactive') && !has('-f') && !input);
  const noClobber = does === 'link' ? !has('-f --force') : keeps && !isScp;
  const replacesLink =
    does === 'link' && has('-n -h') && fs.stat(pathFrom(cwd, destination).text)?.kind === 'symlink';
  const isExact = has('-T --no-target-directory') || replacesLink;
  const goesInside = !isExact && (sources.length > 1 || isFolder(destination, invocation));

  return sources.flatMap((target): Intent[] => {
    const to = goesInside
      ? inside(destination, baseName(target.text.replace(HOST, '')))
      : destination;
    const intent = { does, target, to, recursive, noClobber } as const;
    if (target.text === '') return [];
    if (target.text === '/dev/null' && does === 'copy') return each('write', [to], { text: '' });
    if (isScp && isRemote(target)) return each('write', [to]);
    if (does !== 'copy' || !isFolder(target, invocation)) return [intent];
    return recursive ? merge(intent, invocation, budget) : [];
  });
};

export const rsync: IntentReader = (invocation, { budget }) => {
  const { operands, flags, has, values } = parseFlags(invocation.args, {
    valued: VALUED_FLAGS.rsync,
  });
  const [sources, destination] = [operands.slice(0, -1), operands.at(-1)];
  if (!destination?.text || has('-n --dry-run --list-only')) return [];
  const recursive = has('-a -r -d --archive --recursive --dirs');
  const local = sources.filter((source) => !isRemote(source));
  const removed = has('--remove-source-files') ? each('delete', local, { recursive }) : [];
  if (isRemote(destination)) return [...each('read', sources, { recursive }), ...removed];

  const excludes = values('--exclude').map(({ text }) => exclusion(text));
  const skips = (path: string): boolean => excludes.some((matches) => matches(path));
  const copies = sources.map((target): Copy => {
    const isContent = /(?:^|\/)\.?$/.test(target.text);
    const goesInside = !isContent && [destination, target].some((it) => isFolder(it, invocation));
    const to = goesInside ? inside(destination, baseName(target.text)) : destination;
    return { does: 'copy', target, to, recursive, noClobber: has('--ignore-existing -b --backup') };
  });

  /** What the destination has and no source does. */
  const extraneous = (from: readonly Word[], to: Word, prefix = ''): Word[] => {
    const present = namesIn(to, invocation);
    if (to.value === undefined || !budget.look(present.length + 1)) return [inside(to, UNKNOWN)];
    const kept = new Set(from.flatMap((source) => namesIn(source, invocation)));
    const within = pathFrom(invocation.cwd, to).value;
    const folder = { ...to, bulk: 'find', within, everything: kept.size === 0 && !prefix } as const;
    return present.flatMap((name) => {
      if (skips(prefix + name) && !has('--delete-excluded')) return [];
      if (!kept.has(name)) return inside(folder, name);
      const inner = from.map((source) => inside(source, name));
      return extraneous(inner, inside(folder, name), `${prefix}${name}/`);
    });
  };
  const deletes = recursive && flags.some(({ name }) => /^--del(?:ete|$)/.test(name));
  const deleted = (deletes ? copies : []).flatMap(({ to }) => {
    const from = copies.flatMap((copy) => (copy.to.text === to.text ? copy.target : []));
    return extraneous(from, to);
  });
  const copied = copies.flatMap((it) =>
    isRemote(it.target) ? [] : merge(it, invocation, budget, skips),
  );
  return [...each('delete', deleted, { recursive }), ...copied, ...removed];
};

function exclusion(pattern: string): (path: string) => boolean {
  const matches = matcher(pattern.replace(/^\/|\/\**$/g, ''));
  return (path) => matches(path) || (!pattern.startsWith('/') && matches(baseName(path)));
}

/** A folder copied onto another replaces only the files that both have. */
function merge(
  copy: Copy,
  place: Place,
  budget: Budget,
  skips?: (path: string) => boolean,
): Intent[] {
  const { target, to } = copy;
  if (!isFolder(to, place) || !isFolder(target, place)) return [copy];
  const entries = place.fs.list(pathFrom(place.cwd, target).text) ?? [];
  if (!budget.look(entries.length + 1)) return [];
  return entries.flatMap(({ name, kind }) => {
    if (skips?.(name)) return [];
    const next = { ...copy, target: inside(target, name), to: inside(to, name) };
    return kind === 'directory'
      ? merge(next, place, budget, (it) => !!skips?.(`${name}/${it}`))
      : next;
  });
}
