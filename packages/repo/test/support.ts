import { createAgent, createSandbox, runEvent } from '@hooks/kit';
import { atStop, timeline } from '../src/index.ts';

const FILES = { 'a.js': 'one\ntwo\n', 'b.js': 'three\n', 'lib/c.js': 'four\n' };

export function setUp({ git = true, files = FILES, packs = [], ...rest } = {}) {
  const box = createSandbox({ git, files, ...rest });
  return { box, ...conversation(box, undefined, packs) };
}

/** Stands for the pack of this name, whose presence the timeline heeds. */
export const named = (name) => ({ name, summary: '', needs: [timeline] });

export function conversation(box, session?, packs = []) {
  const agent = createAgent(box, session, packs);
  const fire = (event, fields = {}, hooks = {}) =>
    runEvent(
      [{ ...named('probe'), hooks }, ...packs],
      event,
      { ...(session && { session_id: session }), ...fields },
      { box },
    );
  const stop = async (fields?, work = (found) => found, stage = 'format') => {
    let result;
    const run = async (input, _, context) =>
      void (result = await atStop(stage, input, context, work));
    agent.heard.push(...(await fire('Stop', await agent.stop(fields), { stop: run })));
    return result;
  };
  const changed = async (fields?) => summary((await stop(fields)).files);
  return { agent, fire, prompt: agent.prompt, stop, changed };
}

export function summary(files) {
  return files.map(({ path, kind, shared, doubtful, committed }) =>
    [path, kind, shared && (doubtful ? 'doubtful' : 'shared'), committed && 'committed']
      .filter(Boolean)
      .join(' '),
  );
}
