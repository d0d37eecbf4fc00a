import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { createAgent, createSandbox, runCommand, runEvent } from '@hooks/kit';
import pack from '../src/index.ts';

export const TOKEN = `ghp${'_'}${'Zq3xK9mTb7Rw2LpV8nYc4HdJ6sFg5A1eQw7u'}`;

/** A repository on a feature branch, with a script in place of `claude`. */
export function setUp({ branch = 'feature', options = {}, ...setup } = {}) {
  const files = { 'a.js': 'one\ntwo\n', 'b.js': 'three\n' };
  const box = createSandbox({ git: true, files, ...setup });
  if (setup.git !== false) box.git('checkout', '-B', branch);
  const script = (path, body) => {
    box.write({ [path]: `#!/bin/sh\n${body}\n` });
    chmodSync(box.path(path), 0o755);
  };
  const asked = join(box.home, 'asked');
  const model = (body) =>
    script(join(box.home, 'bin/claude'), `{ echo "$@"; cat; } > "${asked}"\n${body}`);
  model('echo "feat: do the thing"');
  box.env.PATH = join(box.home, 'bin') + delimiter + box.env.PATH;

  return {
    box,
    script,
    model,
    ...conversation(box, options),
    asked: () => (existsSync(asked) ? readFileSync(asked, 'utf8') : undefined),
    command: async (name) => (await runCommand(pack, [name], { box, options })).output,
    /** The files of the last commit. */
    committed: () =>
      box
        .git('-c', 'core.quotepath=false', 'show', '--name-status', '--format=')
        .replaceAll('\t', ' '),
    count: () => Number(box.git('rev-list', '--count', '--all')),
    status: () => box.git('status', '--porcelain'),
    addRemote: () => {
      const remote = join(box.home, 'remote.git');
      box.git('init', '--bare', remote);
      box.git('remote', 'add', 'origin', remote);
      return (...args) => box.git('-C', remote, ...args);
    },
  };
}

export function conversation(box, options = {}, session?) {
  const agent = createAgent(box, session);
  const prompt = async (text?) =>
    runEvent(pack, 'UserPromptSubmit', await agent.prompt(text), { box, options });
  const verdicts = async (fields?, earlier = []) =>
    runEvent([pack, ...earlier], 'Stop', await agent.stop(fields), { box, options });
  /** What is said at Stop. Words for the agent start with "agent: ". */
  const stop = async (fields?, earlier?) =>
    (await verdicts(fields, earlier))
      .filter(({ kind }) => kind !== 'report')
      .map(({ kind, text }) => (kind === 'keepWorking' ? `agent: ${text}` : text))
      .join('\n');
  const turn = async (work: () => unknown = () => {}, { text, earlier, ...fields } = {}) => {
    await prompt(text);
    await work();
    return stop(fields, earlier);
  };
  return { agent, prompt, stop, verdicts, turn };
}
