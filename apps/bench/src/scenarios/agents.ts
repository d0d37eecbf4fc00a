import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { hasAgent, runAgent, type Files, type Sandbox } from '@hooks/kit';
import { commandFor, PROJECT_FILES } from '../commands.ts';
import { PEER } from '../peer.ts';
import { GUARDS, installed, repositoryOf } from '../projects.ts';
import type { Contender, Scenario } from '../scenario.ts';
import { THINKING_MS } from '../session.ts';

const CALLS = 17;
const SETTLING_MS = 500;
const peer = (flag: string): string =>
  `node "${join(installed(PEER), 'dist/bin/cc-safety-net.js')}" hook ${flag}`;

const PEER_FILES = {
  codex(): Files {
    const hooks = [{ type: 'command', command: peer('--codex') }];
    return {
      '.codex/hooks.json': JSON.stringify({ hooks: { PreToolUse: [{ matcher: 'Bash', hooks }] } }),
    };
  },
  copilot(): Files {
    // Its mode for Copilot cannot read this version's payloads, and refuses every call.
    const PreToolUse = [{ type: 'command', matcher: 'Bash', bash: peer('--coding-cli') }];
    return { '.github/hooks/peer.json': JSON.stringify({ version: 1, hooks: { PreToolUse } }) };
  },
};
type Name = keyof typeof PEER_FILES;

/** The median time from a reply that asks for a command to the request that brings its output. */
function calls(agent: Name, box: Sandbox, refusal?: string): Contender {
  return async () => {
    const repliedAt: number[] = [];
    const steps = Array.from({ length: CALLS }, (_, index) => async () => {
      await sleep(index === 0 ? SETTLING_MS : THINKING_MS);
      repliedAt.push(performance.now());
      return { shell: commandFor(index)[0] };
    });
    // Silence alone would not show that a guard judges.
    const last = refusal ? [{ shell: 'cat .env' }] : [];
    const { told, requests } = await runAgent(agent, box, { steps: [...steps, ...last] });
    const expected = [
      ...steps.map((_, index) => commandFor(index)[1]),
      ...(refusal ? [refusal] : []),
    ];
    const wrong = expected.findIndex((text, index) => !told[index]?.includes(text));
    if (wrong >= 0) throw new Error(`call ${wrong} in ${agent} gave: ${told[wrong]}`);
    const results = requests.filter(({ offersTools }) => offersTools).slice(1);
    const waits = repliedAt.map((time, index) => (results[index]?.receivedAt ?? NaN) - time);
    return waits.sort((a, b) => a - b)[CALLS >> 1] ?? NaN;
  };
}

const inAgent = (agent: Name): Scenario => ({
  name: `agents: a shell call in the real ${agent}, with all guards`,
  runs: 2,
  warmUps: 0,
  goals: [
    { what: 'ms added by all guards', value: ({ added }) => added('all guards', 'no hook') },
    { what: `ms added by ${PEER}`, value: ({ added }) => added(PEER, 'no hook') },
    {
      what: `wait added by ${PEER} ÷ by all guards`,
      // Less than this is lost in the agent's own noise.
      value: ({ added }) => added(PEER, 'no hook') / Math.max(added('all guards', 'no hook'), 1),
      atLeast: 5,
    },
  ],
  prepare: async () => ({
    'no hook': calls(agent, repositoryOf(400, [], PROJECT_FILES)),
    [PEER]: calls(
      agent,
      repositoryOf(400, [], { ...PROJECT_FILES, ...PEER_FILES[agent]() }),
      'Safety Net',
    ),
    'all guards': calls(
      agent,
      repositoryOf(400, [...GUARDS, '--agent', agent], PROJECT_FILES),
      ' allow ',
    ),
  }),
});

export default (['codex', 'copilot'] as const).filter(hasAgent).map(inAgent);
