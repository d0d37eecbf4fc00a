import { definePack, report, type AnswerOf, type Context, type InputOf } from '@hooks/core';
import { atStop, inWorktreeOf, timeline } from '@hooks/repo';
import { reviveWorkers } from '@hooks/tools';
import { afterEdit } from './after-edit.ts';
import { options, type Options } from './options.ts';
import { PACK } from './prettier/client.ts';
import { describe, warmUp } from './survey.ts';
import { formatTurn, STOP_SECONDS } from './stop.ts';

const STOP = { stage: 'format', timeout: STOP_SECONDS, warm: true, run: check } as const;

export default definePack({
  name: PACK,
  summary: "Formats what Claude writes with the project's own formatter.",
  options,
  scripts: { worker: 'src/prettier/worker.ts' },
  // Its library loads only the ES modules among its plugins.
  extras: ['prettier', '!prettier/{bin,internal,standalone.*,plugins/*.js,**/*.d.ts}'],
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
    stop: STOP,
    subagentStop: STOP,
  },
  describe,
});

function check(
  input: InputOf<'stop' | 'subagentStop'>,
  chosen: Options,
  context: Context,
): Promise<AnswerOf<'stop'>> {
  return atStop('format', input, context, (stop) =>
    stop.fresh.length > 0
      ? formatTurn(stop, chosen, inWorktreeOf(stop.root, context))
      : report('skipped', 'nothing changed'),
  );
}
