import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { onDone } from '../clean-up.ts';
import { repositoryOf } from '../projects.ts';
import type { Contender, Scenario } from '../scenario.ts';
import { openSession } from '../session.ts';
import { says } from '../timing.ts';

const PACK = 'notify-idle';

async function alerts(options: object): Promise<Contender> {
  const local = { '.claude/hook-packs.local.json': JSON.stringify({ [PACK]: options }) };
  const { fire } = await openSession(repositoryOf(1, [PACK], local));
  // Each run is a conversation of its own, or its alert would count as a repeat.
  return (run) => {
    const fields = { session_id: `${run}`, notification_type: 'permission_prompt' };
    return fire('Notification', fields, says('terminalSequence'));
  };
}

const scenario: Scenario = {
  name: `${PACK}: an alert`,
  runs: 7,
  async prepare() {
    const silent = createServer(() => {}).listen(0, '127.0.0.1');
    await once(silent, 'listening');
    onDone(() => silent.close().closeAllConnections());
    const url = `http://127.0.0.1:${(silent.address() as AddressInfo).port}`;
    return {
      'in the terminal': await alerts({}),
      'with a channel that never answers': await alerts({ channels: [{ type: 'slack', url }] }),
    };
  },
};

export default [scenario];
