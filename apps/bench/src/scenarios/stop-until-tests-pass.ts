import { setTimeout } from 'node:timers/promises';
import { createAgent, payloadFor, runHook, type Agent, type Fields } from '@hooks/kit';
import { withinScriptsAndStatus } from '../goals.ts';
import { repositoryOf } from '../projects.ts';
import { gitStatus, hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'stop-until-tests-pass';
const OPTIONS = { '.claude/hook-packs.json': JSON.stringify({ [PACK]: { checks: ['exit 0'] } }) };

export default [1000, 100_000].map((count): Scenario => ({
  name: `${PACK}: ${count.toLocaleString('en')} files`,
  goals: withinScriptsAndStatus(1.5, ['prompt', 'stop after reading', 'stop after a command']),
  async prepare() {
    const box = repositoryOf(count, [PACK], OPTIONS);
    const script = box.path(`.claude/hooks/${PACK}/hook.cjs`);
    const stopAfter = (
      session: string,
      work: (agent: Agent, run: number) => Promise<unknown>,
    ): Contender => {
      const agent = createAgent(box, session);
      const before = async (run: number): Promise<Fields> => {
        await runHook(box, script, payloadFor(box, 'UserPromptSubmit', await agent.prompt()));
        await work(agent, run);
        return payloadFor(box, 'Stop', await agent.stop());
      };
      return hook(box, PACK, before, isSilent);
    };
    const asker = createAgent(box, 'prompt');
    const prompt = async (): Promise<Fields> => {
      // A prompt within 250 ms of a file's change, here the last contender's, waits for the transcript.
      await setTimeout(300);
      return payloadFor(box, 'UserPromptSubmit', await asker.prompt());
    };
    return {
      prompt: hook(box, PACK, prompt, isSilent),
      'stop after reading': stopAfter('read', (agent) => agent.call('Read', {}, () => ({}))),
      'stop after a command': stopAfter('command', (agent) => agent.bash('node --version')),
      'stop after an edit': stopAfter('edit', (agent, run) => agent.write({ 'a.ts': `${run}` })),
      'git status': gitStatus(box),
    };
  },
}));
