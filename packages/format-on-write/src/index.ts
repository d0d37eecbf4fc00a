import { definePack, report } from '@hooks/core';
import { atStop, timeline } from '@hooks/repo';
import { reviveWorkers } from '@hooks/tools';
import { afterEdit } from './after-edit.ts';
import { options } from './options.ts';
import { PACK } from './prettier/client.ts';
import { describe, warmUp } from './survey.ts';
import { STOP_SECONDS, sweep } from './sweep.ts';

export default definePack({
  name: PACK,
  summary: "Formats what Claude writes with the project's own formatter.",
  options,
  scripts: { worker: 'src/prettier/worker.ts' },
  extras: ['prettier'],
  needs: [timeline],
  hooks: {
    afterWrite: { stage: 'format', timeout: 60, run: afterEdit },
    sessionStart: {
      matcher: 'startup|resume',
      run: (_, chosen, context) => warmUp(chosen, context),
    },
    userPromptSubmit(_input, _, context) {
      context.defer(() => reviveWorkers(PACK, context));
    },
    stop: {
      warm: true,
      stage: 'format',
      timeout: STOP_SECONDS,
      run: (input, chosen, context) =>
        atStop('format', input, context, (stop) =>
          stop.fresh.length > 0
            ? sweep(stop, chosen, context)
            : report('skipped', 'nothing changed'),
        ),
    },
  },
  describe,
});
