import { createAgent, createSandbox, payloadFor } from '@hooks/kit';
import { afterEach, vi } from 'vitest';
import { atStop, beginTurn } from '../src/index.ts';

afterEach(() => void vi.unstubAllEnvs());

const FILES = { 'a.js': 'one\ntwo\n', 'b.js': 'three\n', 'lib/c.js': 'four\n' };

export function setUp({ git = true, files = FILES, ...rest } = {}) {
  const box = createSandbox({ git, files, ...rest });
  for (const [key, value] of Object.entries(box.env)) vi.stubEnv(key, value);
  vi.stubEnv('XDG_STATE_HOME', undefined);
  return { box, ...conversation(box) };
}

export function conversation(box, session?) {
  const agent = createAgent(box, session);
  const project = { projectDir: box.project };
  const prompt = async (stages = ['format'], text?) => {
    const input = payloadFor(box, 'UserPromptSubmit', await agent.prompt(text));
    await Promise.all(stages.map((stage) => beginTurn(stage, input, project)));
  };
  const stopInput = async (fields?) => payloadFor(box, 'Stop', await agent.stop(fields));
  const stop = async (fields?) =>
    atStop('format', await stopInput(fields), project, (found) => found);
  const changed = async (fields?) => summary((await stop(fields)).files);
  return { agent, project, prompt, stopInput, stop, changed };
}

export function summary(files) {
  return files.map(({ path, kind, shared, doubtful, committed }) =>
    [path, kind, shared && (doubtful ? 'doubtful' : 'shared'), committed && 'committed']
      .filter(Boolean)
      .join(' '),
  );
}
