import { createAgent, createSandbox, payloadFor, runHook } from '@hooks/kit';
import type { Files, Sandbox } from '@hooks/kit';
import { builtHook } from '../support/index.ts';

export const PACK = 'stop-until-tests-pass';

export const withScripts = (scripts: object) => ({ 'package.json': JSON.stringify({ scripts }) });
export const withOptions = (options: object) => ({
  '.claude/hook-packs.json': JSON.stringify({ [PACK]: options }),
});

export function projectOf(files: Files) {
  return createSandbox({ git: true, files: { '.gitignore': 'node_modules\ntarget\n', ...files } });
}

/** One turn through the built hook, in which the agent writes `files`. */
export async function turn(box: Sandbox, files: Files, setup: Parameters<typeof runHook>[3] = {}) {
  const agent = createAgent(box);
  await runHook(box, builtHook(PACK), payloadFor(box, 'UserPromptSubmit', await agent.prompt()));
  await agent.write(files as Record<string, string>);
  const run = await runHook(
    box,
    builtHook(PACK),
    payloadFor(box, 'Stop', await agent.stop()),
    setup,
  );
  const specific = run.output?.['hookSpecificOutput'] as { additionalContext: string } | undefined;
  return { ...run, model: specific?.additionalContext ?? '', user: run.output?.['systemMessage'] };
}
