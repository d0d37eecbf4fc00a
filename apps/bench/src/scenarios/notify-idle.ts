import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { payloadFor, type Finished } from '@hooks/kit';
import { repositoryOf } from '../projects.ts';
import { hook, isSilent, type Contender, type Scenario } from '../scenario.ts';

type Event = Parameters<typeof payloadFor>[1];

const SMALL = 'The cart total now sums prices. ';
const alerts = ({ stdout }: Finished): boolean => stdout.includes('terminalSequence');

function scenario(name: string, text: string, options?: (url: string) => object): Scenario {
  return {
    name: `notify-idle: ${name}`,
    async prepare(onDone): Promise<Record<string, Contender>> {
      const silent = createServer(() => {}).listen(0, '127.0.0.1');
      await once(silent, 'listening');
      onDone(() => silent.close().closeAllConnections());
      const url = `http://127.0.0.1:${(silent.address() as AddressInfo).port}`;
      const local = JSON.stringify({ 'notify-idle': options?.(url) });
      const box = repositoryOf(
        1,
        ['notify-idle'],
        options && { '.claude/hook-packs.local.json': local },
      );

      // Each run is a conversation of its own, or its alert would count as a repeat.
      let session = 0;
      const on = (event: Event, fields: object, succeeded = isSilent): Contender =>
        hook(
          box,
          'notify-idle',
          () => payloadFor(box, event, { session_id: `${session++}`, ...fields }),
          succeeded,
        );
      const notification = on('Notification', { notification_type: 'permission_prompt' }, alerts);
      if (options) return { notification };
      return {
        prompt: on('UserPromptSubmit', { prompt: text }),
        stop: on('Stop', { last_assistant_message: text }),
        notification,
        'session end': on('SessionEnd', {}),
        'API error': on('StopFailure', { last_assistant_message: text }, alerts),
        'permission (async)': on('PermissionRequest', {
          tool_name: 'Bash',
          tool_input: { command: text },
        }),
        'elicitation (async)': on('Elicitation', { mcp_server_name: 'db', message: text }),
      };
    },
  };
}

export default [
  scenario('every event', SMALL),
  scenario('every event, 1 MB of text', SMALL.repeat(2 ** 20 / SMALL.length)),
  scenario('a channel that never answers', SMALL, (url) => ({
    channels: [{ type: 'slack', url }],
  })),
] satisfies Scenario[];
