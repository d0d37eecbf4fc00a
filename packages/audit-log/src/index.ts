import { counted, definePack } from '@hooks/core';
import { timeline } from '@hooks/repo';
import { options } from './options.ts';
import { recordCall } from './record/call.ts';
import { recordEnd, recordStop } from './record/end.ts';
import { recordPrompt } from './record/prompt.ts';
import { recordStart } from './record/start.ts';
import { logDirOf } from './store.ts';

export default definePack({
  name: 'audit-log',
  summary: 'Keeps a private record of what Claude was asked and what it did.',
  options,
  needs: [timeline],
  hooks: {
    // No tool call waits for these, and they hear what every other pack has answered.
    preToolUse: { async: true, run: recordCall },
    postToolUse: { async: true, run: recordCall },
    postToolUseFailure: { async: true, run: recordCall },
    userPromptSubmit: (input, _, context) => recordPrompt(input, context),
    sessionStart: (input, { retentionDays }, { projectDir }) =>
      recordStart(input, projectDir, retentionDays),
    stop: { warm: true, run: (input, _, context) => recordStop(input, context) },
    sessionEnd: { timeout: 30, run: (input, _, context) => recordEnd(input, context) },
  },
  commands: {
    show: {
      summary:
        'Prints the latest conversation. Flags: --since --until --tool --text --session --all --json',
      usage: '[flags]',
      run: async (args, _, context) => (await import('./show/show.ts')).show(args, context),
    },
    list: {
      summary: "Lists this project's conversations, latest first.",
      run: async (args, _, context) => (await import('./show/list.ts')).list(args, context),
    },
  },
  describe: ({ retentionDays }, { projectDir }) => [
    `Records prompts, tool calls and changed files in ${logDirOf(projectDir)}`,
    `Keeps each conversation for ${counted(retentionDays, 'day')}.`,
  ],
});
