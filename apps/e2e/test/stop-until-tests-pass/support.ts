import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { createAgent, createSandbox, payloadFor, runHook } from '@hooks/kit';
import type { Files, Sandbox } from '@hooks/kit';
import { builtHook, checkout } from '../support/index.ts';

export const PACK = 'stop-until-tests-pass';

export const withScripts = (scripts: object) => ({ 'package.json': JSON.stringify({ scripts }) });
export const withOptions = (options: object) => ({
  '.claude/hook-packs.json': JSON.stringify({ [PACK]: options }),
});

export const lacks = (command: string) => spawnSync(command, { shell: true }).status !== 0;

export function projectOf(files: Files) {
  const ignored = 'node_modules\ntarget\n.venv\n__pycache__\n.turbo\n.nx\nCargo.lock\n';
  const box = createSandbox({ git: true, files: { '.gitignore': ignored, ...files } });
  // Toolchains that are installed in the real home, and Go's cache of its standard library.
  box.env['RUSTUP_HOME'] = process.env['RUSTUP_HOME'] ?? join(homedir(), '.rustup');
  box.env['GOCACHE'] = join(checkout, 'node_modules/.cache/go');
  return box;
}

type Setup = Parameters<typeof runHook>[3];

/** Starts a turn through the built hook. With what it gives, the agent writes files and stops. */
export async function prompt(box: Sandbox, text?: string) {
  const hook = builtHook(PACK);
  const agent = createAgent(box);
  await runHook(box, hook, payloadFor(box, 'UserPromptSubmit', await agent.prompt(text)));
  return async (files: Files, setup: Setup = {}) => {
    await agent.write(files as Record<string, string>);
    const payload = payloadFor(box, 'Stop', await agent.stop());
    const run = await runHook(box, hook, payload, setup);
    const specific = run.output?.['hookSpecificOutput'] as
      { additionalContext: string } | undefined;
    return {
      ...run,
      model: specific?.additionalContext ?? '',
      user: run.output?.['systemMessage'],
    };
  };
}

export async function turn(box: Sandbox, files: Files, setup: Setup = {}) {
  return (await prompt(box))(files, setup);
}
