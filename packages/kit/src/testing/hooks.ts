// Built packs, installed and started as the client starts them.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fieldOf, readJson } from '@hooks/core';
import { handlersIn, matches } from '@hooks/core/runtime';
import type { Fields, Place } from './payloads.ts';
import { runProgram, type Finished, type ProgramSetup } from './process.ts';

/** `output` is its stdout, parsed. */
type Answered = Finished & { readonly output: Fields | undefined };

/** Installs a built pack in a sandbox's project, as a user would with the pack's own bin. */
export function installPack({ project, env }: Place, packageDir: string, ...flags: string[]): void {
  const args = [join(packageDir, 'dist', 'bin.cjs'), 'install', ...flags];
  execFileSync(process.execPath, args, { cwd: project, env, stdio: 'pipe' });
}

/** Runs a built `hook.cjs`. */
export function runHook(
  box: Place,
  script: string,
  payload: Fields | string,
  setup: ProgramSetup = {},
): Promise<Answered> {
  const stdin = typeof payload === 'string' ? payload : JSON.stringify(payload);
  return run(box, [process.execPath, script], { ...setup, stdin });
}

/**
 * Starts the handlers that a sandbox's settings have for a payload: all at once, and equal commands
 * once. With CLAUDE_PID in the environment, the host keeps a worker for that pid.
 */
export function runHandlers(
  box: Place,
  payload: Fields,
  setup?: ProgramSetup,
): Promise<Answered[]> {
  const files = ['settings.json', 'settings.local.json'].map((it) =>
    join(box.project, '.claude', it),
  );
  const commands = [join(box.home, '.claude/settings.json'), ...files]
    .flatMap((file) => handlersIn(fieldOf(readJson(file), 'hooks')))
    .filter(({ event }) => event === payload['hook_event_name'])
    .filter(({ matcher }) => matches(matcher as string | undefined, payload))
    .flatMap(({ handler: { command } }) => (typeof command === 'string' ? command : []));
  const stdin = `${JSON.stringify(payload)}\n`;
  return Promise.all(
    [...new Set(commands)].map((line) => run(box, ['/bin/sh', '-c', line], { ...setup, stdin })),
  );
}

async function run(box: Place, argv: string[], setup: ProgramSetup): Promise<Answered> {
  const env = { CLAUDE_PROJECT_DIR: box.project, ...setup.env };
  const finished = await runProgram(box, argv, { ...setup, env });
  return { ...finished, output: finished.stdout ? JSON.parse(finished.stdout) : undefined };
}
