import { counted, definePack } from '@hooks/core';
import { timeline } from '@hooks/repo';
import { recordCall } from './record/call.ts';
import { logDirOf } from './store.ts';

export default definePack({
  name: 'audit-log',
  summary: 'Keeps a private record of what Claude was asked and what it did.',
  options: () => import('./options.ts'),
  needs: [timeline],
  hooks: {
    // No tool call waits for these. What the client kills at exit is taken from the transcript.
    preToolUse: { async: true, run: (call, _, context) => recordCall(call, context) },
    postToolUse: { async: true, run: (call, _, context) => recordCall(call, context) },
    postToolUseFailure: {
      async: true,
      run: (call, _, context) => recordCall(call, context),
    },
    async userPromptSubmit(input, _, context) {
      const { recordPrompt } = await import('./record/prompt.ts');
      await recordPrompt(input, context);
    },
    async sessionStart(input, { retentionDays }, { projectDir }) {
      const { recordStart } = await import('./record/start.ts');
      recordStart(input, projectDir, retentionDays);
    },
    stop: async (input, _, context) => (await import('./record/end.ts')).recordStop(input, context),
    sessionEnd: {
      timeout: 30,
      run: async (input, _, context) => (await import('./record/end.ts')).recordEnd(input, context),
    },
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
