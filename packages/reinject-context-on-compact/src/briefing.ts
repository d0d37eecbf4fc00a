import { messageOf, shorten, type Context } from '@hooks/core';
import { withinBudget } from './budget.ts';
import { digestOf } from './conversation/digest.ts';
import type { Digest } from './conversation/read.ts';
import type { Options } from './options.ts';
import { listOf, type Conversation, type Section } from './section.ts';
import { outputOf, pinned } from './sections/extras.ts';
import { branchOf, changesOf, testsOf } from './sections/project.ts';
import { planOf, tasksOf } from './sections/tasks.ts';
import { wordsOf } from './sections/words.ts';

type Source = readonly [
  name: string,
  /** The part of the budget that it gets before any later source gets more than its own. */
  share: number,
  read: () => Section | undefined | Promise<Section | undefined>,
];

/** What Claude is told after a compaction. It is empty when there is nothing to tell. */
export async function briefing(
  input: Conversation,
  { files, commands, maxCharacters, timeoutSeconds }: Options,
  context: Context,
): Promise<string> {
  const timeoutMs = timeoutSeconds * 1000;
  let digest: Digest | undefined;
  const conversation = (): Digest => (digest ??= digestOf(input, context));
  const extraShare = 0.2 / (files.length + commands.length);

  // Most important first.
  const sources: Source[] = [
    ['the branch', 0.2, () => branchOf(input, context)],
    ["the user's messages", 0.45, () => wordsOf(conversation())],
    [
      'open tasks',
      0.15,
      () => tasksOf(context.env['CLAUDE_CODE_TASK_LIST_ID'] || input.session_id, conversation),
    ],
    ['the tests', 0.1, () => testsOf(input, context)],
    ...files.map((file): Source => [file, extraShare, () => pinned(file, context)]),
    ...commands.map((command): Source => [
      `\`${command}\``,
      extraShare,
      () => outputOf(command, context, timeoutMs),
    ]),
    ['changed files', 0.1, () => changesOf(input, context)],
    ['the plan', 0.1, () => planOf(conversation())],
  ];
  const late = new Promise<never>((_, reject) => {
    setTimeout(() => reject(new Error('it took too long')), timeoutMs).unref();
  });
  const parts = sources.map(async ([name, share, read]) => {
    const section = await Promise.race([Promise.resolve().then(read), late]).catch(
      (error: unknown) => listOf(`Not available: ${name} (${shorten(messageOf(error), 150)}).`),
    );
    return section ? [{ name, share, section }] : [];
  });
  return withinBudget((await Promise.all(parts)).flat(), maxCharacters);
}
