import { join } from 'node:path';
import { counted, firstTime, type Context } from '@hooks/core';
import {
  currentBranch,
  headCommit,
  ifKilled,
  passedTests,
  type ChangedFile,
  type Checkout,
  type Stop,
} from '@hooks/repo';
import { isPushed, whySkipped } from './branches.ts';
import { commit } from './commit.ts';
import { exclusively } from './exclusive.ts';
import { holdUp } from './gate.ts';
import { writeMessage } from './message/write.ts';
import type { Options } from './options.ts';
import { pathsOf, prepare } from './prepare.ts';
import { push } from './push.ts';
import { draftsOf, load, save } from './state.ts';
import { say, sayOnce, type Notice } from './stop.ts';
import type { LeftOut } from './withhold.ts';

export interface Turn {
  readonly stop: Stop;
  readonly checkout: Checkout;
  readonly branch: string;
  /** A digest of the branch, the options and the uncommitted work. */
  readonly situation: string;
  readonly options: Options;
  readonly context: Context;
}

const NAMED_FILES = 10;
const NEXT_TIME = 'The work goes into the next commit.';

export async function finishTurn(turn: Turn): Promise<Notice> {
  const { checkout, branch, options, context } = turn;
  const skipped = await whySkipped(checkout, branch, options);
  if (skipped) {
    settle(turn);
    return sayOnce(checkout.gitDir, `nothing is committed on ${branch}, as ${skipped}.`);
  }
  // The tests may stay red for many turns, so this is looked at before anything costly.
  const held = heldBack(
    turn,
    turn.stop.files.filter((file) => !file.committed && isCommittable(file, options)),
  );
  if (held) return say(held);

  const cancel = ifKilled(
    [process.execPath, join(context.packDir, 'hook.cjs'), 'recover'],
    checkout.root,
  );
  try {
    return say(await exclusively(checkout, () => commitWork(turn)));
  } finally {
    cancel();
  }
}

async function commitWork(turn: Turn): Promise<string[]> {
  const { stop, checkout, branch, options } = turn;
  const head = headCommit(checkout);
  const { files, others } = await stop.lookAgain();
  const pending = files.filter(({ committed }) => !committed);
  const own = pending.filter((file) => isCommittable(file, options));
  const held = heldBack(turn, own);
  if (held) return held;

  const extra =
    options.include === 'all'
      ? others.filter(({ nested }) => !nested).filter(passedTests(stop))
      : [];
  const chosen = [...own, ...extra];
  const indexFile = draftsOf(checkout, 'index');
  const { patches, withheld } = await prepare(
    checkout,
    { head, files: chosen, indexFile },
    options,
  );
  const unowned = pending.filter((file) => !isCommittable(file, options)).map(whyNotOurs);
  const notes = leftOutLines(stop.sessionId, [...withheld, ...unowned]);
  if (patches.length === 0) {
    settle(turn);
    return notes;
  }

  const [{ message, fault }, isAsStaged] = await Promise.all([
    writeMessage(checkout, patches, options),
    isUnchanged(stop, chosen),
  ]);
  if (!isAsStaged || headCommit(checkout) !== head || currentBranch(checkout) !== branch) {
    return [`no commit, as the checkout changed meanwhile. ${NEXT_TIME}`, ...notes];
  }
  const paths = patches.flatMap(pathsOf);
  const made = await stop.rewriting(() =>
    commit(checkout, { branch, head, indexFile, paths, message }),
  );
  if ('refusal' in made) {
    settle(turn);
    return [`git refused the commit, and your index is as it was.\n${made.refusal}`, ...notes];
  }

  const pushed = isPushed(branch, options) ? await push(checkout, branch) : undefined;
  const lines = [
    `${made.summary}${pushed && 'remote' in pushed ? ` (pushed to ${pushed.remote})` : ''}`,
  ];
  if (pushed && 'failure' in pushed)
    lines.push(`the commit is kept, but not pushed: ${pushed.failure}`);
  if (made.isIndexBehind)
    lines.push(
      'git has your index locked, so it does not show this commit yet. It will after the next turn.',
    );
  if (fault && firstTime(stop.sessionId, 'smart-commit model'))
    lines.push(`the message was made from the file names, as ${fault}.`);
  return [...lines, ...notes];
}

function isCommittable({ shared, nested }: ChangedFile, { include }: Options): boolean {
  return !nested && (!shared || include === 'all');
}

function whyNotOurs({ path, nested, doubtful }: ChangedFile): LeftOut {
  if (nested) return { path, reason: 'inside a submodule' };
  return {
    path,
    reason: doubtful
      ? "may be your change, not the agent's"
      : "may also hold your edits or another agent's",
  };
}

function heldBack(
  { stop, situation, context }: Turn,
  files: readonly ChangedFile[],
): string[] | undefined {
  const hold = holdUp(stop, files, context.projectDir);
  if (!hold) return undefined;
  return hold.reason && firstTime(situation, hold.reason)
    ? [`no commit, as ${hold.reason}. ${NEXT_TIME}`]
    : [];
}

/** Whether what was staged is what was looked at, and so what was tested. */
async function isUnchanged(stop: Stop, staged: readonly ChangedFile[]): Promise<boolean> {
  const { files, others } = await stop.lookAgain();
  const hashes = new Map([...files, ...others].map(({ path, hash }) => [path, hash]));
  return staged.every(({ path, hash }) => hashes.get(path) === hash);
}

function leftOutLines(session: string, leftOut: readonly LeftOut[]): string[] {
  const named = leftOut
    .slice(0, NAMED_FILES)
    .filter(({ path, reason }) => firstTime(session, path, reason));
  const lines = named.map(({ path, reason }) => `left out ${path} (${reason})`);
  const rest = leftOut.slice(NAMED_FILES).map(({ path }) => path);
  if (rest.length > 0 && firstTime(session, String(rest.length), rest.at(-1) ?? '')) {
    lines.push(`left out ${counted(rest.length, 'more file')}; git status lists them.`);
  }
  return lines;
}

function settle({ checkout, situation }: Turn): void {
  save(checkout, 'settled', [...(load(checkout, 'settled') ?? []).slice(-20), situation]);
}
