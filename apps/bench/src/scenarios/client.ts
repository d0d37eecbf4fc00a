import type { Sandbox } from '@hooks/kit';
import { NO_HOOK } from '../chart.ts';
import { commandFor, PROJECT_FILES } from '../commands.ts';
import { liveClient, type LiveClient } from '../live-client.ts';
import { PEER, peerCommand } from '../peer.ts';
import { ALL_PACKS, GUARDS, PACKS_AT_STOP, repositoryOf, withoutFifos } from '../projects.ts';
import type { Contender, Goal, Scenario } from '../scenario.ts';
import { gitStatus } from '../timing.ts';

const FILES = 2000;
const [ALL, OTHER_GUARDS, NO_FIFOS] = [
  'all packs',
  'guard packs but guard-files',
  'all packs, no FIFOs',
];
const FLOOR = 'two hooks that do nothing';

function project(packs: readonly string[]): Sandbox {
  return repositoryOf(FILES, packs, PROJECT_FILES);
}

function withHandler(events: readonly string[], handler: object): Sandbox {
  const groups = events.map((event) => [event, [{ hooks: [{ type: 'command', ...handler }] }]]);
  const settings = JSON.stringify({ hooks: Object.fromEntries(groups) });
  return repositoryOf(FILES, [], { ...PROJECT_FILES, '.claude/settings.json': settings });
}

const SETUPS: Record<string, () => Sandbox | Promise<Sandbox>> = {
  [NO_HOOK]: () => project([]),
  async [PEER]() {
    const [command, ...args] = await peerCommand(repositoryOf(0, []));
    return withHandler(['PreToolUse'], { command, args });
  },
  [ALL]: () => project(ALL_PACKS),
  [OTHER_GUARDS]: () => project(GUARDS.filter((pack) => pack !== 'guard-files')),
  [NO_FIFOS]: () => withoutFifos(project(ALL_PACKS)),
  [FLOOR]: () => withHandler(['PreToolUse', 'PostToolUse'], { command: 'read -r line' }),
};

function added(name: string, base = NO_HOOK): Goal {
  return { what: `ms added by ${name}`, value: (results) => results.added(name, base) };
}

function shareOfPeer(name: string, atMost?: number): Goal {
  return {
    what: `added by ${name} ÷ by ${PEER}`,
    value: (results) => results.added(name, NO_HOOK) / results.added(PEER, NO_HOOK),
    ...(atMost && { atMost }),
  };
}

/** A live client for each setup. They take turns, call by call. */
async function clients(
  names: readonly string[],
  calls: (client: LiveClient, box: Sandbox) => Contender | Promise<Contender>,
): Promise<Record<string, Contender>> {
  const contenders: Record<string, Contender> = {};
  for (const [name, setup] of Object.entries(SETUPS).filter(([each]) => names.includes(each))) {
    const box = await setup();
    const client = await liveClient(box);
    await client.prompt();
    contenders[name] = await calls(client, box);
  }
  return contenders;
}

const bash: Scenario = {
  name: 'real client: a Bash call',
  isCharted: true,
  runs: 95,
  warmUps: 10,
  goals: [
    ...[PEER, ALL, OTHER_GUARDS, NO_FIFOS, FLOOR].map((name) => added(name)),
    shareOfPeer(ALL, 1 / 6),
    shareOfPeer(OTHER_GUARDS, 1 / 10),
    shareOfPeer(NO_FIFOS, 1 / 2),
    shareOfPeer(FLOOR),
  ],
  prepare: () =>
    clients(Object.keys(SETUPS), (client) => (run) => {
      const [command, output] = commandFor(run);
      return client.call('Bash', { command }, output);
    }),
};

const fileTool = (tool: string, calls: Parameters<typeof clients>[1]): Scenario => ({
  name: `real client: ${tool}`,
  runs: 40,
  warmUps: 5,
  goals: [added(PEER), added(ALL), shareOfPeer(ALL)],
  prepare: () => clients([NO_HOOK, PEER, ALL], calls),
});

const read = fileTool('a Read', (client, box) => (run) => {
  const file_path = box.path(`src/part-0/file-${run}.ts`);
  return client.call('Read', { file_path }, `value = ${run}`);
});

const edit = fileTool('an Edit that needs no formatter', async (client, box) => {
  const file_path = box.path('notes.txt');
  await client.call('Read', { file_path }, 'Step 0.');
  return (run) => {
    const input = { file_path, old_string: `Step ${run}.`, new_string: `Step ${run + 1}.` };
    return client.call('Edit', input, 'updated');
  };
});

const TURN_STEPS = ['a prompt', 'an idle Stop'] as const;

const turn: Scenario = {
  name: 'real client: a turn with no change',
  runs: 15,
  goals: TURN_STEPS.flatMap((step): Goal[] => [
    added(step, `${step}, ${NO_HOOK}`),
    {
      what: `added to ${step} ÷ (2.5 × empty + git status)`,
      value: ({ of, added: more }) =>
        more(step, `${step}, ${NO_HOOK}`) / (2.5 * of('empty') + of('git status')),
      atMost: 1,
    },
  ]),
  async prepare() {
    const contenders: Record<string, Contender> = {};
    for (const packs of [[], PACKS_AT_STOP]) {
      const box = project(packs);
      const client = await liveClient(box);
      for (const [index, step] of TURN_STEPS.entries()) {
        contenders[packs.length > 0 ? step : `${step}, ${NO_HOOK}`] = async () => {
          const prompt = await client.prompt();
          // A script could have written, so the Stop must look at the tree.
          await client.call('Bash', { command: 'sh scripts/check.sh' }, 'all good');
          return [prompt, await client.stop()][index] ?? NaN;
        };
      }
      contenders['git status'] = gitStatus(box);
    }
    return contenders;
  },
};

export default [bash, read, edit, turn];
