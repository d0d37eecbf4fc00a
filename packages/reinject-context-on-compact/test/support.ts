import { createAgent, createSandbox, runEvent, type Fields } from '@hooks/kit';
import pack from '../src/index.ts';

export function conversation(setup: Parameters<typeof createSandbox>[0] = {}) {
  const box = createSandbox(setup);
  const agent = createAgent(box, 'one');
  return {
    box,
    agent,
    user: (content: unknown, rest: Fields = {}) =>
      agent.record({ type: 'user', message: { role: 'user', content }, ...rest }),
    compact: async (options: Fields = {}) => {
      const fields = { source: 'compact', session_id: 'one' };
      const verdicts = await runEvent(pack, 'SessionStart', fields, { box, options });
      return verdicts.map(({ kind, text }) => (kind === 'tellModel' ? text : `! ${text}`)).join();
    },
  };
}

export const TOKEN = ['ghp', 'a1B2c3D4e5F6g7H8i9J0k1L2m3N4o5P6q7R8'].join('_');
