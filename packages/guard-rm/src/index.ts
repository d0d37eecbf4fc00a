import { definePack } from '@hooks/core';
import { pruneNowAndThen, timeline, timelineDir } from '@hooks/repo';
import { aftermath } from './aftermath.ts';
import { describe } from './describe.ts';
import { guard } from './guard.ts';
import { options } from './options.ts';

const afterCommand = { matcher: 'Bash|PowerShell|mcp__.*', run: aftermath };

export default definePack({
  name: 'guard-rm',
  summary: 'Stops Claude from deleting what matters, and undoes what it did delete.',
  onError: 'ask',
  options,
  needs: [timeline],
  hooks: {
    beforeBash: guard,
    postToolUse: afterCommand,
    postToolUseFailure: afterCommand,
    userPromptSubmit: (_, limits, context) =>
      context.defer(() => pruneNowAndThen(timelineDir(), limits)),
  },
  commands: {
    undo: {
      summary: "Restore the latest loss, the one that an id picks, or a file's earlier contents.",
      usage: '[<id>] [<path>]',
      run: async (args, _options, context) =>
        (await import('./commands/undo.ts')).undo(args, context),
    },
    snapshots: {
      summary: "List this project's snapshots, show those that an id or a path picks, or delete.",
      usage: '[<id> | <path>] [--all] [--delete]',
      run: async (args, _options, context) =>
        (await import('./commands/snapshots.ts')).snapshots(args, context),
    },
  },
  describe,
});
