import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

/** JSON in one piece, or a stream of events. */
export type Answer = { status?: number; body: unknown } | { events: readonly string[] };

export interface Server {
  readonly url: string;
  readonly close: () => void;
}

/** A JSON API on loopback. */
export async function startServer(
  answer: (url: URL, body: unknown) => Promise<Answer>,
): Promise<Server> {
  const server = createServer((incoming, response) => {
    const send = (answered: Answer): void => {
      const isStream = 'events' in answered;
      response.setHeader('content-type', isStream ? 'text/event-stream' : 'application/json');
      if (isStream) response.end(answered.events.map((event) => `${event}\n\n`).join(''));
      else response.writeHead(answered.status ?? 200).end(JSON.stringify(answered.body));
    };
    void json(incoming)
      .then(
        (body) => answer(new URL(url + incoming.url), body),
        () => NOT_FOUND,
      )
      .then(send);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { url, close: () => server.close().closeAllConnections() };
}

export const NOT_FOUND: Answer = { status: 404, body: {} };
