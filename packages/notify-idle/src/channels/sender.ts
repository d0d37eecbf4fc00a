// The background process that sends one alert to every channel.
import { json } from 'node:stream/consumers';
import type { Alert } from '../alert.ts';
import { rememberFailure } from '../memory.ts';
import type { Channel } from './schema.ts';
import { labelOf, send } from './send.ts';

export interface Job {
  readonly alert: Alert;
  readonly channels: readonly Channel[];
}

async function sendAll(): Promise<void> {
  const { alert, channels } = (await json(process.stdin)) as Job;
  await Promise.allSettled(
    channels.map(async (channel) => {
      const { ok, answer } = await send(channel, alert);
      const label = labelOf(channel, channels);
      if (!ok) rememberFailure(label, `${label}: ${answer}`);
    }),
  );
}

void sendAll();
