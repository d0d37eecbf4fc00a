import type { Socket } from 'node:net';

/** Hook and worker exchange one JSON value to a line. Replies come in the order of the jobs. */
export function send(socket: Socket, message: unknown): void {
  socket.write(`${JSON.stringify(message)}\n`);
}

export function onMessage<Message>(socket: Socket, handle: (message: Message) => void): void {
  let rest = '';
  socket.setEncoding('utf8').on('data', (chunk: string) => {
    const lines = chunk.split('\n');
    lines[0] = rest + lines[0];
    rest = lines.pop() ?? '';
    for (const line of lines) handle(JSON.parse(line));
  });
}
