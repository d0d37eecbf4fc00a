import { randomUUID } from 'node:crypto';
import { createAgent, payloadFor, runHook, type Fields, type Sandbox } from '@hooks/kit';
import { isSilent } from './scenario.ts';

/** Starts the packs at once, as the client does. */
export async function fire(box: Sandbox, packs: readonly string[], payload: Fields): Promise<void> {
  const runs = packs.map((pack) =>
    runHook(box, box.path(`.claude/hooks/${pack}/hook.cjs`), payload),
  );
  const noisy = (await Promise.all(runs)).find((finished) => !isSilent(finished));
  if (noisy) throw new Error(`a pack spoke: ${noisy.stdout}${noisy.stderr}`);
}

/** Gives the payload of a new prompt, or of a Stop after one shell command. */
export function conversation(
  box: Sandbox,
  packs: readonly string[],
): Record<'prompt' | 'stop', (command?: string) => Promise<Fields>> {
  const agent = createAgent(box, randomUUID());
  const prompt = async (): Promise<Fields> =>
    payloadFor(box, 'UserPromptSubmit', await agent.prompt());
  // By default a command that could have written, so that the tree must be looked at.
  const stop = async (command = 'node --version'): Promise<Fields> => {
    const fields = await prompt();
    await fire(box, packs, fields);
    const call = {
      tool_name: 'Bash',
      tool_input: { command },
      tool_use_id: await agent.bash(command),
    };
    await fire(
      box,
      packs,
      payloadFor(box, 'PostToolUse', { ...fields, ...call, hook_event_name: 'PostToolUse' }),
    );
    return payloadFor(box, 'Stop', await agent.stop());
  };
  return { prompt, stop };
}
