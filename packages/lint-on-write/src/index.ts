import { definePack } from '@hooks/core';
import { atStop, timeline } from '@hooks/repo';
import { reviveWorkers } from '@hooks/tools';
import { afterEdit } from './after-edit.ts';
import { PACK } from './memory.ts';
import { options } from './options.ts';
import { checkTurn, STOP_SECONDS } from './stop.ts';
import { describe, warmUp } from './survey.ts';

export default definePack({
  name: PACK,
  summary: 'Tells Claude of the lint and type errors that it has just made, and no others.',
  options,
  needs: [timeline],
  scripts: { worker: 'src/worker.ts' },
  hooks: {
    afterWrite: { stage: 'lint', timeout: 60, run: afterEdit },
    sessionStart: {
      matcher: 'startup|resume',
      run: (_, chosen, context) => warmUp(chosen, context),
    },
    userPromptSubmit: (_, __, context) => context.defer(() => reviveWorkers(PACK, context)),
    stop: {
      warm: true,
      stage: 'lint',
      timeout: STOP_SECONDS,
      run: (input, chosen, context) =>
        atStop('lint', input, context, (stop) => checkTurn(stop, chosen, context)),
    },
  },
  describe,
});
