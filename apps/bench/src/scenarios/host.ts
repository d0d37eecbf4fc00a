import { setTimeout as sleep } from 'node:timers/promises';
import { bashPayload, type Fields } from '@hooks/kit';
import { commandFor, PROJECT_FILES } from '../commands.ts';
import { PEER, peerCommand } from '../peer.ts';
import { ALL_PACKS, PACKS_AT_STOP, repositoryOf, withoutFifos } from '../projects.ts';
import { ratio, withinScriptsAndStatus, type Contender, type Scenario } from '../scenario.ts';
import { openSession, THINKING_MS, total, type Session } from '../session.ts';
import { gitStatus, isSilent, timed } from '../timing.ts';

const WAYS = ['warm', 'without FIFOs', 'cold'] as const;

/** The commands do not run here, so nothing comes between the two handlers. */
function around({ call }: Session, side: 'before' | 'after'): Contender {
  return async (run) => {
    const [command, stdout] = commandFor(run);
    const waits = await call('Bash', { command }, (): Fields => ({ stdout, stderr: '' }));
    await sleep(THINKING_MS / 5);
    return waits[side];
  };
}

const handlers: Scenario = {
  name: 'host: the handlers of a Bash call, with all packs',
  runs: 19,
  goals: [
    ratio(PEER, 'before, warm', {}),
    ratio(PEER, 'before, without FIFOs', { atLeast: 2 }),
    ratio('before, cold', 'empty', { atMost: 3 }),
    ratio('after, cold', 'empty', { atMost: 3 }),
  ],
  async prepare() {
    const bare = repositoryOf(2000, [], PROJECT_FILES);
    const peer = await peerCommand(bare);
    const contenders: Record<string, Contender> = {
      [PEER]: (run) => timed(bare, peer, isSilent, bashPayload(bare, commandFor(run)[0])),
    };
    for (const way of WAYS) {
      const box = repositoryOf(2000, ALL_PACKS, PROJECT_FILES);
      if (way === 'without FIFOs') withoutFifos(box);
      const session = await openSession(box, { isCold: way === 'cold' });
      contenders[`before, ${way}`] = around(session, 'before');
      contenders[`after, ${way}`] = around(session, 'after');
    }
    return contenders;
  },
};

const SCRIPT = 'sh scripts/check.sh';
const [CALL, IDLE_STOPS] = ['a call after a script', ['Stop after reading', 'Stop after a script']];

const turn = (files: number, runs: number): Scenario => ({
  name: `host: a turn with no change, ${files.toLocaleString('en')} files`,
  runs,
  warmUps: 1,
  goals: [
    ...['prompt', ...IDLE_STOPS].map((name) => withinScriptsAndStatus(2.5, name)),
    ratio(CALL, 'git status', { atMost: 1 }),
  ],
  async prepare() {
    const { box, prompt, bash, stop } = await openSession(
      repositoryOf(files, PACKS_AT_STOP, PROJECT_FILES),
    );
    const status = gitStatus(box);
    /** Starts a turn and makes a call, with time for the model to think. */
    const begin = async (command: string): Promise<number> => {
      const ms = await prompt();
      await sleep(THINKING_MS);
      await bash(command);
      await sleep(THINKING_MS);
      return ms;
    };
    /** Ends the turn, so that no look is left running beside the next contender. */
    const ended = async (ms: number): Promise<number> => (await stop(), ms);
    return {
      'git status': status,
      prompt: async () => ended(await begin(SCRIPT)),
      [CALL]: () => begin(SCRIPT).then(async () => ended(await total(bash(SCRIPT)))),
      'Stop after reading': () => begin('git log -1 | tail -5').then(() => stop()),
      'Stop after a script': () => begin(SCRIPT).then(() => stop()),
    };
  },
});

export default [handlers, turn(20_000, 5), turn(200_000, 3)];
