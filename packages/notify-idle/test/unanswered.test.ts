import { spawn } from 'node:child_process';
import dns from 'node:dns';
import { once } from 'node:events';
import { connect } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { post } from '../src/channels/post.ts';

// It accepts nothing until it is told to. With its backlog full, Linux drops a new connection's
// first packet, and the client sends it again after a second.
const SLOW_SERVER = `require('http').createServer((_, response) => response.end('ok'))
  .listen({ port: 0, host: '127.0.0.1', backlog: 1 }, function () {
    fs.writeSync(1, String(this.address().port));
    fs.readSync(0, Buffer.alloc(1));
  });`;

test.runIf(process.platform === 'linux')(
  'slow IPv4 is not given up for dead IPv6',
  { retry: 2 },
  async () => {
    const server = spawn(process.execPath, ['-e', SLOW_SERVER]);
    onTestFinished(() => void server.kill());
    const port = Number(await once(server.stdout, 'data'));
    const waiting = [connect(port, '127.0.0.1'), connect(port, '127.0.0.1')];
    await Promise.all(
      waiting.map((socket) =>
        once(
          socket.on('error', () => {}),
          'connect',
        ),
      ),
    );
    const lookup = vi.spyOn(dns, 'lookup').mockImplementation((_host, _options, answer) => {
      answer(null, [
        { address: '127.0.0.1', family: 4 },
        { address: '::1', family: 6 },
      ]);
      setImmediate(() => server.stdin.write('x'));
    });
    onTestFinished(() => lookup.mockRestore());

    const reply = await post(
      { url: `http://localhost:${port}`, body: {} },
      AbortSignal.timeout(9000),
    );
    expect(reply).toEqual({ status: 200, text: 'ok' });
  },
);
