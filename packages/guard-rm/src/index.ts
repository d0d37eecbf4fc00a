import { definePack } from '@hooks/core';
import { guard } from './guard.ts';

export default definePack({
  name: 'guard-rm',
  summary: 'Stops Claude from deleting what matters, and undoes what it did delete.',
  onError: 'ask',
  options: () => import('./options.ts'),
  hooks: { beforeBash: guard },
  commands: {
    undo: {
      summary: 'Restore the latest loss, or the one that an id or a path picks.',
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
  describe: async (chosen, context) => (await import('./describe.ts')).describe(chosen, context),
});
