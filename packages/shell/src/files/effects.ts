import { outputOf } from '../output/output.ts';
import { parentOf } from '../path.ts';
import type { Session } from '../shell.ts';
import type { Effect, Invocation, Word } from '../types.ts';
import { among, UNKNOWN } from '../word.ts';
import type { Intent } from './intent.ts';
import { intentsOf } from './intents.ts';
import { locator, type Location } from './locate.ts';
import { record } from './overlay.ts';

const BLOCK_DEVICE = /^\/dev\/(?:[shv]d[a-z]|xvd|nvme\d|mmcblk|r?disk|mapper\/|md\d|dm-|loop\d)/;
/** Windows' own name for a volume or a disk, as `\\.\D:`. */
const WINDOWS_DEVICE = /^[\\/]{2}\.[\\/](?:[a-z]:$|PhysicalDrive)/i;
const STREAM = /^\/(?:dev\/(?!shm\/)|proc\/[^/]+\/fd\/)/;

/** Works out an invocation's effects, and lays them over the disk for those that follow. */
export async function applyEffects(
  invocation: Invocation,
  effects: Effect[],
  session: Session,
): Promise<void> {
  const locate = locator(invocation.cwd, invocation.fs);
  const intents = [
    ...(await redirectionIntents(invocation, session)),
    ...(await intentsOf(invocation, session)),
  ];
  for (const [index, intent] of intents.entries()) {
    if (index % 1000 === 999) session.budget.checkTime();
    const { does, to } = intent;
    if (does === 'read' && !session.options.reads) continue;
    const written = to ?? intent.target;
    if (among('write append copy', does) && namesDisk(written)) {
      effects.push({
        kind: 'overwrite',
        target: written,
        path: written.value,
        shred: intent.shred,
        device: true,
      });
      continue;
    }
    const at = locate(intent.target, !among('delete move link', does));
    const destination = to && locate(to, does === 'copy');
    const found = to
      ? transfer(intent, at, destination, session)
      : at
        ? change(intent, at, session)
        : [];
    for (const effect of found) effects.push(effect);
  }
}

/** By its name alone, so that `/dev/sd$letter` and a copy of an image yet to be built count too. */
function namesDisk({ text }: Word): boolean {
  const isBlock = ['a', '0'].some((guess) => BLOCK_DEVICE.test(text.replace(UNKNOWN, guess)));
  return isBlock || WINDOWS_DEVICE.test(text);
}

async function redirectionIntents(invocation: Invocation, session: Session): Promise<Intent[]> {
  const intents: Intent[] = [];
  for (const { mode, descriptor, target } of invocation.redirections) {
    const literal = descriptor === 1 && among('echo printf cat', invocation.program);
    const printed = literal ? await outputOf(invocation, session) : undefined;
    intents.push({ does: mode, target, text: printed?.text });
  }
  return intents;
}

function change(intent: Intent, at: Location, session: Session): Effect[] {
  const { does, recursive, shred, text = UNKNOWN } = intent;
  const { path } = at;
  const { fs } = session;
  if (does === 'read') return [{ kind: 'read', ...at, recursive }];
  if (path === undefined) {
    if (does === 'touch' || does === 'mkdir') return [];
    return [
      {
        kind: does === 'delete' || does === 'append' || does === 'edit' ? does : 'overwrite',
        ...at,
        recursive,
        shred,
      },
    ];
  }
  if (does === 'delete') {
    const kind = fs.stat(path)?.kind;
    const goes =
      kind !== 'directory' || recursive || (intent.emptyFolders && fs.list(path)?.length === 0);
    if (kind && goes) record(session, path, undefined);
    return [{ kind: 'delete', ...at, recursive, shred }];
  }

  const existing = fs.stat(path)?.kind;
  if (BLOCK_DEVICE.test(path) || existing === 'device') {
    return does === 'touch' || does === 'mkdir'
      ? []
      : [{ kind: 'overwrite', ...at, shred, device: true }];
  }
  if (STREAM.test(path) || existing === 'directory') return [];
  if (!existing) {
    if (does === 'edit') return [];
    makeParents(path, session);
    record(
      session,
      path,
      does === 'mkdir'
        ? { kind: 'directory' }
        : { kind: 'file', text: does === 'touch' ? '' : text },
    );
    return [{ kind: 'create', ...at, directory: does === 'mkdir' }];
  }
  if (does === 'append' || does === 'edit') {
    const before = does === 'append' ? fs.read(path) : undefined;
    record(session, path, {
      kind: 'moved',
      from: path,
      text: before === undefined ? UNKNOWN : before + text,
    });
    return [{ kind: does, ...at }];
  }
  if (does !== 'write' || intent.noClobber) return [];
  record(session, path, { kind: 'file', text });
  return [{ kind: 'overwrite', ...at, shred }];
}

function transfer(
  intent: Intent,
  from: Location | undefined,
  to: Location | undefined,
  session: Session,
): Effect[] {
  const { does, recursive } = intent;
  if (!to || (from?.path !== undefined && from.path === to.path)) return [];
  const source = from?.path === undefined ? undefined : session.fs.stat(from.path);
  const existing = to.path === undefined ? undefined : session.fs.stat(to.path);
  if (existing && (intent.noClobber || existing.kind === 'directory')) return [];
  // A source that is missing, and that nothing can have made, stops the program.
  if (does !== 'link' && from?.path !== undefined && !source && !session.unseenChanges) return [];
  if (does === 'move' && from && to.path === '/dev/null')
    return change({ ...intent, does: 'delete' }, from, session);

  const written = change({ does: 'write', target: to.target }, to, session).map((effect) =>
    effect.kind === 'create'
      ? { ...effect, directory: source?.kind === 'directory' && does !== 'link' }
      : effect,
  );
  if (does === 'link') {
    if (to.path !== undefined)
      record(session, to.path, { kind: 'symlink', text: intent.target.text });
    return written;
  }
  if (source && from?.path !== undefined) {
    if (to.path !== undefined)
      record(session, to.path, { kind: does === 'move' ? 'moved' : 'copied', from: from.path });
    // What may not have been moved is still at stake where it was.
    if (does === 'move' && session.uncertainBranches === 0) record(session, from.path, undefined);
  }
  return from
    ? [...written, { kind: does === 'move' ? 'move' : 'copy', ...from, to: to.path, recursive }]
    : written;
}

function makeParents(path: string, session: Session): void {
  const parent = parentOf(path);
  if (parent === path || session.fs.stat(parent)) return;
  makeParents(parent, session);
  record(session, parent, { kind: 'directory' });
}
