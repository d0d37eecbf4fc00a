import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent, payloadFor, type Fields, type Sandbox } from '@hooks/kit';
import { withinScripts } from '../goals.ts';
import { repositoryOf } from '../projects.ts';
import { hook, type Contender, type Scenario } from '../scenario.ts';

const PACK = 'reinject-context-on-compact';
const SIZES = [1, 20, 200];

/** A conversation's first compaction, so that nothing is known from an earlier one. */
async function compaction(box: Sandbox, megabytes: number): Promise<Contender> {
  const session_id = `of-${megabytes}`;
  const agent = createAgent(box, session_id);
  await agent.prompt('Add tax, and leave the schema alone.');
  const content = 'export const value = "some text";\n'.repeat(80);
  await agent.call('Read', { file_path: box.path('a.ts') }, () => ({ file: { content } }));
  await agent.call('Bash', { command: 'npm test' }, () => ({ stdout: content }));
  const call = box.read(agent.transcript).replace(/.*\n/, '');
  for (let written = 0; written < megabytes; written++) {
    appendFileSync(agent.transcript, call.repeat(2 ** 20 / call.length));
  }
  await agent.prompt('Use cents.');
  await agent.write({ [`tax-${megabytes}.ts`]: 'export const tax = 20;\n' });
  const before = (): Fields => {
    rmSync(join(box.home, '.local/state/hook-packs', PACK), { recursive: true, force: true });
    return payloadFor(box, 'SessionStart', { source: 'compact', session_id });
  };
  return hook(box, PACK, before, ({ stdout }) =>
    /schema alone.*Use cents.*tax-\d+\.ts/.test(stdout),
  );
}

export default [
  {
    name: `${PACK}: transcripts of 1 to 200 MB`,
    goals: withinScripts(
      4,
      SIZES.map((size) => `${size} MB`),
    ),
    async prepare() {
      const box = repositoryOf(1000, [PACK]);
      return Object.fromEntries(
        await Promise.all(
          SIZES.map(async (size) => [`${size} MB`, await compaction(box, size)] as const),
        ),
      );
    },
  },
] satisfies Scenario[];
