import type { Socket } from 'node:net';
import { attempt, sleep } from '@hooks/core';
import { TIMEOUT_MS, type Outcome } from '../outcome.ts';
import type { Engine, Job } from './engine.ts';
import {
  readRecord,
  runningWorker,
  startWorker,
  type WorkerId,
  type WorkerRecord,
} from './registry.ts';
import { onMessage, send } from './wire.ts';

const START_MS = 3000;

/** One Prettier for the length of a hook call: in its worker if that is up, else in this process. */
export class PrettierClient {
  readonly #id: WorkerId;
  readonly #packDir: string;
  #connection: Connection | undefined;
  #starting: Promise<void> | undefined;
  #engine: Engine | undefined;

  constructor(id: WorkerId, packDir: string) {
    this.#id = id;
    this.#packDir = packDir;
    const worker = runningWorker(id);
    this.#connection = worker && new Connection(worker);
  }

  /** `mayHang`: a plugin takes part, and only a worker can be ended if that loops for ever. */
  async format(job: Job, mayHang?: () => boolean): Promise<Outcome> {
    let answer = await this.#connection?.ask(job);
    if (!answer && !this.#engine && mayHang?.()) {
      await (this.#starting ??= this.#connectAfresh().finally(() => (this.#starting = undefined)));
      answer = await this.#connection?.ask(job);
    }
    if (answer) return answer;
    // Doing the job here is sooner than waiting for a worker to start.
    const { Engine, failure } = await import('./engine.ts');
    try {
      this.#engine ??= new Engine(this.#id.prettierDir);
    } catch (error) {
      return failure(error);
    }
    return this.#engine.format(job);
  }

  /** Leaves a worker for the next edit. */
  close(): void {
    this.#connection?.close();
    if (this.#engine) startWorker(this.#id, this.#packDir);
  }

  async #connectAfresh(): Promise<void> {
    const gone = readRecord(this.#id)?.address;
    const child = startWorker(this.#id, this.#packDir);
    const deadline = Date.now() + START_MS;
    while (child?.exitCode === null && Date.now() < deadline) {
      await sleep(5);
      const worker = runningWorker(this.#id);
      if (!worker || worker.address === gone) continue;
      this.#connection = new Connection(worker);
      return;
    }
  }
}

class Connection {
  readonly #socket: Socket;
  readonly #waiting: ((outcome: Outcome | undefined) => void)[] = [];

  constructor({ address, pid }: WorkerRecord) {
    this.#socket = process.getBuiltinModule('node:net').connect(address);
    onMessage<Outcome>(this.#socket, (outcome) => this.#waiting.shift()?.(outcome));
    this.#socket
      .on('error', () => {})
      .on('close', () => this.#waiting.splice(0).forEach((resolve) => resolve(undefined)))
      .setTimeout(TIMEOUT_MS, () => {
        if (this.#waiting.length === 0) return;
        attempt(() => process.kill(pid, 'SIGKILL'));
        this.#waiting.shift()?.({ kind: 'failed', message: 'Prettier timed out.' });
      });
  }

  /** Undefined if the worker is gone, or goes because it is out of date. */
  ask(job: Job): Promise<Outcome | undefined> {
    if (this.#socket.destroyed) return Promise.resolve(undefined);
    send(this.#socket, job);
    return new Promise((resolve) => this.#waiting.push(resolve));
  }

  close(): void {
    this.#socket.destroy();
  }
}
