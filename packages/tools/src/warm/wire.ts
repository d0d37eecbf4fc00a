import type { Socket } from 'node:net';

export interface WorkerJob {
  /** Where the project's own command would run. */
  readonly cwd: string;
  /** The configs in the folders above it are watched. */
  readonly file: string;
}

export type Reply<Result> = { result: Result } | { error: string };

/** A connection carries one job and its reply, each a line of JSON. */
export function send(socket: Socket, message: unknown): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

/** Undefined if the other side goes first. */
export function receive<Message>(socket: Socket): Promise<Message | undefined> {
  return new Promise((resolve) => {
    let text = '';
    socket
      .setEncoding('utf8')
      .on('error', () => {})
      .on('close', () => resolve(undefined))
      .on('data', (chunk: string) => {
        text += chunk;
        if (chunk.endsWith('\n')) resolve(JSON.parse(text));
      });
  });
}
