// The real client, kept alive and driven one step at a time by a scripted model.
import { spawn } from 'node:child_process';
import { EventEmitter, on } from 'node:events';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  clientEnv,
  findClient,
  startMockApi,
  toldToModel,
  type ApiRequest,
  type Fields,
  type Sandbox,
} from '@hooks/kit';
import { onDone } from './clean-up.ts';

/** Each gives a wait in ms. A turn is a prompt, any calls, and a stop. */
export interface LiveClient {
  /** From the user's message to the request that brings it. */
  readonly prompt: () => Promise<number>;
  /** From the model's reply to the request that brings the result, which must hold `expected`. */
  readonly call: (tool: string, input: Fields, expected: string) => Promise<number>;
  /** From the model's last words to the turn's result. */
  readonly stop: () => Promise<number>;
}

type Reply = string | { tool: string; input: Fields };

const MOST_REQUESTS = 2000;
const PATIENCE_MS = 600_000;
/** Lets the last step's deferred work finish, in whichever client it was. */
const PAUSE_MS = 40;
const FLAGS = '-p --verbose --input-format stream-json --output-format stream-json';

export async function liveClient(box: Sandbox): Promise<LiveClient> {
  const emitter = new EventEmitter();
  const steps = on(emitter, 'step', { signal: AbortSignal.timeout(PATIENCE_MS) });
  let answer: (reply: Reply) => void = () => {};
  const turn = (request: ApiRequest): Promise<Reply> =>
    new Promise((resolve) => {
      answer = resolve;
      emitter.emit('step', 'request', request.receivedAt, toldToModel(request));
    });
  const api = await startMockApi({ turns: Array.from({ length: MOST_REQUESTS }, () => turn) });
  onDone(api.close);

  const args = [...FLAGS.split(' '), '--allowedTools', 'Bash,Read,Edit'];
  const env = { ...box.env, ...clientEnv(box, api.url) };
  const client = spawn(findClient(import.meta.url), args, {
    cwd: box.project,
    env,
    stdio: ['pipe', 'pipe', 'inherit'],
  }).on('exit', (code) => emitter.emit('step', 'exit', NaN, `${code}`));
  createInterface(client.stdout).on('line', (line) => {
    const at = performance.now();
    if (JSON.parse(line).type === 'result') emitter.emit('step', 'result', at, line);
  });

  async function step(act: () => void, next: string, expected: string): Promise<number> {
    await sleep(PAUSE_MS);
    const start = performance.now();
    act();
    const [kind, at, text] = (await steps.next()).value as [string, number, string];
    if (kind === next && text.includes(expected)) return at - start;
    throw new Error(`expected a ${next} with "${expected}", got a ${kind}: ${text.slice(0, 500)}`);
  }
  const message = JSON.stringify({ type: 'user', message: { role: 'user', content: 'Go.' } });
  return {
    prompt: () => step(() => client.stdin.write(`${message}\n`), 'request', 'Go.'),
    call: (tool, input, expected) => step(() => answer({ tool, input }), 'request', expected),
    stop: () => step(() => answer('Done.'), 'result', 'Done.'),
  };
}
