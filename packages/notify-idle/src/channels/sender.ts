// The background process that sends one alert to every channel.
import { json } from 'node:stream/consumers';
import type { Alert } from '../alert.ts';
import { rememberFailure } from '../memory.ts';
import type { Channel } from './schema.ts';
import { labelled, send } from './send.ts';

export interface Job {
  readonly alert: Alert;
  readonly channels: readonly Channel[];
}

void json(process.stdin).then((job) => {
  const { alert, channels } = job as Job;
  const sending = labelled(channels).map(async ([label, channel]) => {
    const { ok, answer } = await send(channel, alert);
    if (!ok) rememberFailure(label, `${label}: ${answer}`);
  });
  return Promise.allSettled(sending);
});
