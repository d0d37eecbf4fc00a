import { definePack } from '@hooks/core';
import { prune } from './memory.ts';
import { isUnattended, turnEnded, turnStarted } from './turns.ts';

const waits = (): Promise<typeof import('./waits.ts')> => import('./waits.ts');

export default definePack({
  name: 'notify-idle',
  summary: 'Tells you when Claude needs you: on the desktop, in the terminal, in chat or by push.',
  options: () => import('./options.ts'),
  // notifu is for Windows 7, and Windows on Arm runs the x64 toaster too.
  extras: ['node-notifier', '!node-notifier/**/{notifu,*-x86.exe,*.map,*.d.ts}'],
  scripts: { send: 'src/channels/sender.ts' },
  hooks: {
    notification: {
      matcher:
        'permission_prompt|idle_prompt|elicitation_dialog|elicitation_url_dialog|agent_needs_input',
      run: async (...call) => (await waits()).prompted(...call),
    },
    stopFailure: async (...call) => (await waits()).failed(...call),
    async sessionEnd(...call) {
      prune();
      // `claude -p` exits before a StopFailure hook can run.
      return isUnattended(call[2]) ? (await waits()).exited(...call) : undefined;
    },
    userPromptSubmit: turnStarted,
    stop: { warm: true, run: turnEnded, timeout: 60 },
    // A notification does not say what is wanted. These do, some seconds ahead of it.
    permissionRequest: {
      async: true,
      run: async (input, _, context) => (await waits()).noteRequest(input, context),
    },
    elicitation: {
      async: true,
      run: async (input, _, context) => (await waits()).noteRequest(input, context),
    },
  },
  commands: {
    test: {
      summary: 'Sends a test alert to every channel and prints what each answered.',
      run: async (_args, ...rest) => (await import('./commands.ts')).testChannels(...rest),
    },
  },
  describe: async (...call) => (await import('./commands.ts')).describe(...call),
});
