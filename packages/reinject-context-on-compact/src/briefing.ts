import { messageOf, shorten } from '@hooks/core';
import { withinBudget } from './budget.ts';
import { digestOf } from './conversation/digest.ts';
import type { Digest } from './conversation/read.ts';
import type { Options } from './options.ts';
import { listOf, type Conversation, type Project, type Section } from './section.ts';
import { changesOf } from './sections/changes.ts';
import { outputOf, pinned } from './sections/extras.ts';
import { branchOf, testsOf } from './sections/project.ts';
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
  project: Project,
): Promise<string> {
  const timeoutMs = timeoutSeconds * 1000;
  let digest: Digest | undefined;
  const conversation = (): Digest => (digest ??= digestOf(input, project));
  const extraShare = 0.2 / (files.length + commands.length);

  // Most important first.
  const sources: Source[] = [
    ['the branch', 0.2, () => branchOf(input, project)],
    ["the user's messages", 0.45, () => wordsOf(conversation())],
    ['open tasks', 0.15, () => tasksOf(input.session_id, conversation)],
    ['the tests', 0.1, () => testsOf(input, project)],
    ...files.map((file): Source => [file, extraShare, () => pinned(file, project)]),
    ...commands.map((command): Source => [
      `\`${command}\``,
      extraShare,
      () => outputOf(command, project, timeoutMs),
    ]),
    ['changed files', 0.1, () => changesOf(input, project)],
    ['the plan', 0.1, () => planOf(conversation())],
  ];
  const parts = sources.map(async ([name, share, read]) => {
    const section = await inTime(read, timeoutMs).catch((error: unknown) =>
      listOf(`Not available: ${name} (${shorten(messageOf(error), 150)}).`),
    );
    return section ? [{ name, share, section }] : [];
  });
  return withinBudget((await Promise.all(parts)).flat(), maxCharacters);
}

async function inTime(read: Source[2], timeoutMs: number): Promise<Section | undefined> {
  let timer: NodeJS.Timeout | undefined;
  try {
    const reading = read();
    const late = new Promise<never>((_, reject) => {
      timer = setTimeout(() => reject(new Error('it took too long')), timeoutMs);
    });
    return await Promise.race([reading, late]);
  } finally {
    clearTimeout(timer);
  }
}
