import { relative } from 'node:path';
import { checkoutFor, currentBranch, findTestCommands, headCommit } from '@hooks/repo';
import { lastTests, operationInProgress, realPathOf, upstreamOf } from '@hooks/repo';
import { listOf, type Conversation, type Project, type Section } from '../section.ts';

export async function branchOf(
  input: Conversation,
  project: Project,
): Promise<Section | undefined> {
  const checkout = checkoutFor(input.cwd, project.projectDir);
  if (!checkout) return undefined;
  const branch = currentBranch(checkout);
  const upstream = branch === undefined ? undefined : await upstreamOf(checkout, branch);
  const tracking = upstream
    ? `${upstream.ahead} ahead of and ${upstream.behind} behind ${upstream.remote}/${upstream.branch}`
    : 'with no upstream';
  const operation = operationInProgress(checkout);
  const facts = [
    branch === undefined
      ? `HEAD is detached at ${headCommit(checkout)?.slice(0, 7)}.`
      : `The branch is ${branch}, ${tracking}.`,
    operation && `A git ${operation} is in progress.`,
  ];
  return listOf(facts.filter(Boolean).join(' '));
}

export function testsOf(input: Conversation, project: Project): Section | undefined {
  const root = checkoutFor(input.cwd, project.projectDir)?.root ?? realPathOf(project.projectDir);
  const commands = findTestCommands(root, project.projectDir).map(({ command, dir }) =>
    dir === root ? `\`${command}\`` : `\`${command}\` in ${relative(root, dir)}`,
  );
  const result = lastTests(input.session_id);
  const facts = [
    commands.length > 0 && `The tests run with ${commands.join(' and ')}.`,
    result &&
      result.outcome !== 'noTests' &&
      `At the last stop that was checked: ${result.summary}.`,
  ].filter(Boolean);
  return facts.length > 0 ? listOf(facts.join(' ')) : undefined;
}
