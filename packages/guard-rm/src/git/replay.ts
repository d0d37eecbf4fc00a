import { display, gitCall, realPath, type GitCall, type Invocation } from '@hooks/shell';
import { disk, portable } from '@hooks/shell/node';
import { isWithin } from '../paths.ts';
import type { Finding, Scene, Target } from '../policy/finding.ts';
import { mayDiscard } from '../triage.ts';
import { branch, fetch, merge, push, tag } from './branches.ts';
import { checkout, remove, reset, restore, switchTo } from './checkout.ts';
import { clean } from './clean.ts';
import { Repository } from './repository.ts';
import { add, commit } from './saving.ts';
import { stash } from './stash.ts';
import type { Play } from './step.ts';
import { worktree } from './worktree.ts';

const PLAYS = new Map<string, Play>(
  Object.entries({
    add,
    branch,
    checkout,
    clean,
    commit,
    fetch,
    merge,
    pull: fetch,
    push,
    reset,
    restore,
    rm: remove,
    stash,
    switch: switchTo,
    tag,
    worktree,
  }),
);

/** Plays a command's git steps in order, so that what one saves, a later one cannot lose. */
export async function replay(
  invocations: readonly Invocation[],
  scene: Scene,
): Promise<{ findings: Finding[]; targets: Target[] }> {
  const outcome = { findings: [] as Finding[], targets: [] as Target[] };
  const repositories = new Map<string, Repository>();
  const { checkoutOf, zoneOf } = scene.places;

  for (const invocation of invocations.slice(0, invocations.findLastIndex(mayDiscard) + 1)) {
    const call = gitCall(invocation);
    const play = call && PLAYS.get(call.subcommand);
    if (!call || !play || call.args.some(({ text }) => text === '--help')) continue;
    const cwd = folderOf(call);
    const found = cwd === undefined ? undefined : checkoutOf(cwd);
    const isElsewhere =
      call.gitDir && portable(found?.gitDir ?? '') !== realPath(disk, call.gitDir.text);
    if (cwd === undefined || isElsewhere) {
      if (mayDiscard(invocation)) outcome.findings.push(unknownRepository(invocation, call));
      continue;
    }
    // A folder that the command itself makes, as by `git clone`, holds no work yet.
    if (!found || !disk.stat(cwd) || invocation.fs.stat(cwd)?.fresh) continue;
    if (
      ['temp', 'cache'].includes(zoneOf(found.root).zone) &&
      !isWithin(scene.places.project, found.root)
    )
      continue;

    const repository = repositories.get(found.root) ?? new Repository(found);
    repositories.set(found.root, repository);
    await play({ invocation, args: call.args, cwd, repository, scene, ...outcome });
  }
  return outcome;
}

function folderOf({ cwd, workTree }: GitCall): string | undefined {
  const folder = workTree && !isWithin(cwd.text, workTree.text) ? workTree : cwd;
  return folder.value === undefined ? undefined : disk.spelling(realPath(disk, folder.value));
}

function unknownRepository(invocation: Invocation, { subcommand, cwd, gitDir }: GitCall): Finding {
  return {
    verdict: 'ask',
    invocation,
    rule: 'unknown repository',
    stake: `run git ${subcommand} in a repository whose state cannot be known beforehand: ${display(gitDir ?? cwd)}`,
    advice: "Safe way: name the repository's folder, as in `git -C <folder> …`.",
    irreversible: 'nothing could be snapshotted',
  };
}
