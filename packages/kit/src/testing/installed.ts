import { join } from 'node:path';
import { fieldOf, readJson } from '@hooks/core';
import { handlersIn, matches } from '@hooks/core/runtime';
import type { Fields, Place } from './payloads.ts';
import { runProgram, type Finished, type ProgramSetup } from './process.ts';

/**
 * Starts the handlers that a sandbox's settings have for a payload, as the client does: all at once,
 * and equal commands once. With CLAUDE_PID in the environment, the host keeps a worker for that pid.
 */
export function runHandlers(
  box: Place,
  payload: Fields,
  setup: ProgramSetup = {},
): Promise<(Finished & { readonly output: Fields | undefined })[]> {
  const files = [
    join(box.home, '.claude/settings.json'),
    ...['settings.json', 'settings.local.json'].map((name) => join(box.project, '.claude', name)),
  ];
  const commands = files
    .flatMap((file) => handlersIn(fieldOf(readJson(file), 'hooks')))
    .filter(
      ({ event, matcher }) =>
        event === payload['hook_event_name'] && matches(matcher as string | undefined, payload),
    )
    .flatMap(({ handler: { command } }) => (typeof command === 'string' ? command : []));
  return Promise.all(
    [...new Set(commands)].map(async (command) => {
      const env = { CLAUDE_PROJECT_DIR: box.project, ...setup.env };
      const finished = await runProgram(box, ['/bin/sh', '-c', command], {
        ...setup,
        env,
        stdin: `${JSON.stringify(payload)}\n`,
      });
      return {
        ...finished,
        output: finished.stdout ? (JSON.parse(finished.stdout) as Fields) : undefined,
      };
    }),
  );
}
