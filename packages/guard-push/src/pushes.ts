import {
  gitCall,
  gitOperation,
  isGit,
  type Invocation,
  type ReadOptions,
  type Wrapper,
} from '@hooks/shell';
import { invocationsOf, type ShellCall } from '@hooks/shell/node';
import { firstPush, predict, type Push } from './push/predict.ts';
import { answerOf, isQuestion } from './repository/answers.ts';
import { isReplayed, replay } from './repository/replay.ts';
import { Repositories } from './repository/repositories.ts';
import { folderPublishedBy } from './secrets/gh.ts';
import { pathsWrittenBy } from './secrets/written.ts';

/**
 * Reads the command a second time, and plays each git call on a model of its repository. So a push
 * meets the state that it would really meet, and `$(git branch --show-current)` has a value.
 */
export async function pushesIn(
  call: ShellCall,
  firstReading: readonly Invocation[],
  env: ReadOptions['env'],
): Promise<Push[]> {
  const repositories = new Repositories();
  const pushes: Push[] = [];
  const answers = new Map<Invocation, string | undefined>();
  const written = pathsWrittenBy(firstReading);

  const git: Wrapper = async (invocation) => {
    const call = gitCall(invocation);
    const step = gitOperation(invocation);
    if (call && isQuestion(call.subcommand))
      answers.set(invocation, answerOf(call, await repositories.of(call, invocation)));
    if (isGit(step, 'init', 'clone', 'worktree add')) await repositories.create(step, invocation);
    if (!step || !isReplayed(step)) return undefined;
    const repository = await repositories.of(step, invocation);
    const push = isGit(step, 'push') && predict(step, invocation, repository);
    if (push) pushes.push(push);
    replay({ git: step, repository, files: { fs: invocation.fs, written } });
    return undefined;
  };

  const gh: Wrapper = async (invocation) => {
    const cwd = folderPublishedBy(invocation);
    if (cwd) pushes.push(firstPush(await repositories.of({ cwd }, invocation)));
    const [topic, verb, number] = invocation.args.map(({ text }) => text);
    if (topic === 'pr' && verb === 'checkout') {
      const repository = await repositories.of(invocation, invocation);
      repository.switchTo(`<pull-request-${number}>`);
    }
    return undefined;
  };

  await invocationsOf(call, {
    env,
    wrappers: { git, gh },
    outputOf: (invocation) => answers.get(invocation),
  });
  return pushes;
}
