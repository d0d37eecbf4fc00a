import { join } from 'node:path';
import { firstFew, firstTime, keepWorking, report } from '@hooks/core';
import { headCommit, type Stop } from '@hooks/repo';
import { leftOutLines, NEXT_TIME, say, skip, type Answer } from './answers.ts';
import { isPushed } from './branches.ts';
import { choose, type Choice } from './choose.ts';
import { advance, isStillAt, writeCommit } from './commit.ts';
import { conversationOf, isSinceResume, remember } from './conversation.ts';
import { checkWithHooks } from './hooks/check.ts';
import { findHooks, type GitHooks } from './hooks/find.ts';
import { withHooks, type Refusal } from './hooks/run.ts';
import { writeBack } from './hooks/write-back.ts';
import { importedAmong, neededAmong } from './incomplete.ts';
import { writeMessage, type Written } from './message/write.ts';
import type { Job } from './job.ts';
import { prepare, type Prepared } from './prepare.ts';
import { push } from './push.ts';
import { draftsOf, load, save } from './state.ts';
import { stampOf } from './trees.ts';

export interface Turn extends Job {
  readonly stop: Stop;
  readonly branch: string;
  /** A digest of the branch, the options and the uncommitted work. */
  readonly situation: string;
}

const MAX_SEND_BACKS = 2;
const MOVED = `no commit, as the checkout changed meanwhile. ${NEXT_TIME}`;

export async function commitWork(turn: Turn): Promise<Answer> {
  const { stop, checkout, branch, situation } = turn;
  const base = { branch, head: headCommit(checkout) };
  const changes = await stop.lookAgain();
  const { files, leftOut } = await choose(turn, stop, changes);
  const stamps = files.map(({ path }) => stampOf(join(checkout.root, path)));
  const draft = { base: base.head, files, indexFile: draftsOf(checkout, 'index') };
  const [staged, hooks] = await Promise.all([prepare(turn, draft), findHooks(checkout)]);
  const missing =
    turn.options.include === 'all' ? [] : importedAmong(changes.others, staged.patches);
  const plan = { ...staged, withheld: [...staged.withheld, ...leftOut, ...missing] };
  const held = heldAsIncomplete(turn, plan);
  if (held) return held;

  const [written, isAsStaged] = await Promise.all([
    messageFor(turn, plan),
    isUnchanged(stop, files),
  ]);
  if (written.veto !== undefined) return skip(situation, `no commit, as ${written.veto}`);
  if (!isAsStaged || !isStillAt(checkout, base)) return [report('skipped', MOVED), ...say([MOVED])];

  const proposal = { ...plan, message: written.message };
  const checked = await checkWithHooks(turn, hooks, draft, proposal, (refused) =>
    writeMessage(turn, plan.patches, {
      requests: conversationOf(stop.sessionId).requests,
      refused,
    }),
  );
  const bringRewrites = async (): Promise<void> => {
    if (checked.rewrites.length > 0)
      await stop.rewriting(() => writeBack(checkout, checked.rewrites));
  };
  if (checked.refusal) {
    if (isStillAt(checkout, base)) await bringRewrites();
    return onRefusal(turn, checked.refusal);
  }
  const heldByHook = heldAsIncomplete(turn, checked);
  if (heldByHook) return heldByHook;

  const made = await writeCommit(turn, { ...checked, head: base.head });
  if ('failure' in made) return failed(turn, `git refused the commit.\n${made.failure}`);
  // Whatever else is staged in these files is the user's.
  const paths = files
    .filter(
      ({ path, version }, at) => !version && stampOf(join(checkout.root, path)) === stamps[at],
    )
    .map(({ path }) => path);
  const [subject = ''] = checked.message.split('\n');
  const moved = await advance(checkout, base, { id: made.id, subject, paths });
  if (!moved) return [report('skipped', MOVED), ...say([MOVED])];
  await bringRewrites();
  remember(stop.sessionId, { requests: [], vetoedAt: undefined });

  const [headline = '', ...notes] = await publish(turn, hooks, made.id, moved.summary);
  if (moved.isIndexBehind)
    notes.push(
      'git has your index locked, so it does not show this commit yet. It will after the next turn.',
    );
  if (written.fault && firstTime(stop.sessionId, 'smart-commit model'))
    notes.push(`the message was made from the file names, as ${written.fault}.`);
  const lines = [headline, ...notes, ...leftOutLines(stop.sessionId, checked.withheld)];
  return [report('passed', headline), ...say(lines)];
}

/** Half of a change is not committed, and neither is nothing. */
function heldAsIncomplete(turn: Turn, { patches, withheld }: Prepared): Answer | undefined {
  const needed = neededAmong(withheld, patches);
  if (needed.length === 0 && patches.length > 0) return undefined;
  settle(turn);
  const session = turn.stop.sessionId;
  const others = withheld.filter((file) => !needed.includes(file));
  const notes = say(leftOutLines(session, others));
  if (needed.length === 0) return [report('skipped', 'nothing could be committed'), ...notes];
  const names = needed.map(({ path, reason }) => `${path} (${reason})`);
  const line = `no commit, as it would be incomplete without ${firstFew(names, 5).join(', ')}. Once that is mended or committed, the rest follows.`;
  return [...skip(turn.situation, line), ...notes];
}

/** A veto stands until the model, having read the later prompts too, lifts it. */
async function messageFor(turn: Turn, { patches }: Prepared): Promise<Written> {
  const session = turn.stop.sessionId;
  const { requests, vetoedAt } = conversationOf(session);
  const isVetoed = isSinceResume(turn.checkout, vetoedAt);
  // Resuming overrules all that the user said before it.
  const heeded = requests.filter(({ at }) => isSinceResume(turn.checkout, at));
  const written = await writeMessage(turn, patches, {
    requests: heeded,
    mayVeto: heeded.length > 0,
  });
  if (written.veto !== undefined) remember(session, { vetoedAt: Date.now() });
  if (!isVetoed || written.veto !== undefined || !written.fault) return written;
  return { ...written, veto: `you asked for none, and ${written.fault}.` };
}

/** Runs the post-commit hook and pushes. The first line is the headline. */
async function publish(
  turn: Turn,
  hooks: GitHooks,
  id: string,
  summary: string,
): Promise<string[]> {
  if (hooks.present.has('post-commit'))
    await withHooks(turn, hooks, { commit: id }, ({ run }) => run('post-commit'));
  const pushed = isPushed(turn, turn.branch) ? await push(turn, hooks, turn.branch, id) : undefined;
  if (!pushed) return [summary];
  return 'remote' in pushed
    ? [`${summary} (pushed to ${pushed.remote})`]
    : [summary, `the commit is kept, but not pushed: ${pushed.failure}`];
}

function onRefusal(turn: Turn, { hook, ending, output }: Refusal): Answer {
  const { stop, situation } = turn;
  const { refusals } = conversationOf(stop.sessionId);
  if (ending === 'killed') {
    const line = `no commit, as the repository's ${hook} hook was killed. ${NEXT_TIME}`;
    return [report('failed', line), ...say([line])];
  }
  const what = `the repository's ${hook} hook refused the commit.`;
  const canMend = hook === 'pre-commit' && ending === 'exited';
  if (!canMend || refusals.length >= MAX_SEND_BACKS || refusals.includes(situation))
    return failed(turn, `${what} The work is left uncommitted.\n${output}`);
  remember(stop.sessionId, { refusals: [...refusals, situation] });
  return [
    report('failed', what),
    keepWorking(
      `smart-commit: ${what}\n\n${output}\n\nFix what it reports in your changes, and stop again: the commit is then made for you. Do not skip or weaken the hook. If the cause is not in your changes, tell the user.`,
    ),
  ];
}

function failed(turn: Turn, text: string): Answer {
  settle(turn);
  return [report('failed', text.split('\n')[0] ?? ''), ...say([text])];
}

/** Whether what was staged is what was looked at, and so what was tested. */
async function isUnchanged(stop: Stop, staged: Choice['files']): Promise<boolean> {
  const { files, others } = await stop.lookAgain();
  const hashes = new Map([...files, ...others].map(({ path, hash }) => [path, hash]));
  return staged.every(({ path, hash }) => hashes.get(path) === hash);
}

function settle({ checkout, situation }: Turn): void {
  save(checkout, 'settled', [...(load(checkout, 'settled') ?? []).slice(-20), situation]);
}
