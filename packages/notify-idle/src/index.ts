import { definePack } from '@hooks/core';
import { alerting, failureReport } from './deliver.ts';
import { options } from './options.ts';
import { exited, failed, noteRequest, prompted, turnEnded, turnStarted } from './waits.ts';

export default definePack({
  name: 'notify-idle',
  summary: 'Tells you when Claude needs you: on the desktop, in the terminal, in chat or by push.',
  options,
  // notifu is for Windows 7, and Windows on Arm runs the x64 toaster too.
  extras: ['node-notifier', '!node-notifier/**/{notifu,*-x86.exe,*.map,*.d.ts}'],
  scripts: { send: 'src/channels/sender.ts' },
  hooks: {
    notification: {
      matcher:
        'permission_prompt|idle_prompt|elicitation_dialog|elicitation_url_dialog|agent_needs_input',
      run: alerting(prompted),
    },
    stopFailure: alerting(failed),
    sessionEnd: alerting(exited),
    userPromptSubmit(input, chosen, context) {
      turnStarted(input, chosen);
      return failureReport(context);
    },
    stop: {
      warm: true,
      timeout: 60,
      run: async (...call) => [failureReport(call[2]), await alerting(turnEnded)(...call)],
    },
    // A notification does not say what is wanted. These do, some seconds ahead of it.
    permissionRequest: { async: true, run: noteRequest },
    elicitation: { async: true, run: noteRequest },
  },
  commands: {
    test: {
      summary: 'Sends a test alert to every channel and prints what each answered.',
      run: async (_args, ...rest) => (await import('./commands.ts')).testChannels(...rest),
    },
  },
  describe: async (...call) => (await import('./commands.ts')).describe(...call),
});
