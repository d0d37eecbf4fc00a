import { appendFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent } from '@hooks/kit';
import { repositoryOf } from '../projects.ts';
import { ratio, type Contender, type Scenario } from '../scenario.ts';
import { openSession, type Session } from '../session.ts';
import { says } from '../timing.ts';

const PACK = 'reinject-context-on-compact';
const SIZES = [1, 200];

/** A conversation's first compaction, so that nothing is known from an earlier one. */
async function compaction({ box, fire }: Session, megabytes: number): Promise<Contender> {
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
  return () => {
    rmSync(join(box.home, '.local/state/hook-packs', PACK), { recursive: true, force: true });
    const recalls = says(/schema alone.*Use cents.*tax-\d+\.ts/);
    return fire('SessionStart', { source: 'compact', session_id }, recalls);
  };
}

const scenario: Scenario = {
  name: `${PACK}: transcripts of 1 and 200 MB`,
  runs: 7,
  goals: SIZES.map((size) => ratio(`${size} MB`, 'empty', { atMost: 4 })),
  async prepare() {
    const session = await openSession(repositoryOf(1000, [PACK]));
    const contenders: Record<string, Contender> = {};
    for (const size of SIZES) contenders[`${size} MB`] = await compaction(session, size);
    return contenders;
  },
};

export default [scenario];
