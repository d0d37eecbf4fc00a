// The worker's side. It is a program of its own, since a tool's config and plugins are the project's code.
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync } from 'node:fs';
import { createServer, Socket } from 'node:net';
import { parse } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import {
  attempt,
  DAY_MS,
  makePrivateDir,
  messageOf,
  pruneOld,
  removeFile,
  stateDir,
} from '@hooks/core';
import { ConfigFiles } from './config-files.ts';
import { LoadedCode } from './loaded-code.ts';
import { publish, readRecord, type WorkerId } from './registry.ts';
import { receive, send } from './wire.ts';

export interface WorkerJob {
  /** Where the project's own command would run. */
  readonly cwd: string;
  /** The configs in the folders above it are watched. */
  readonly file: string;
}

export interface WarmTool<Job extends WorkerJob> {
  /** The names of its config files. */
  readonly configs: RegExp;
  /** `afresh`: one of those has changed. */
  readonly run: (job: Job, afresh: boolean) => unknown;
  /** Done over and over before the first real job, so that V8 has compiled what that needs. */
  readonly sample?: Job;
}

const SAMPLE_ROUNDS = 40;
const SAMPLE_BUDGET_MS = 4000;
/** The system cuts a longer socket path short. */
const MAX_ADDRESS_BYTES = 103;

/** Keeps one tool warm for one project. Jobs take turns, as each has its own folder. */
export function serve<Job extends WorkerJob>(load: (id: WorkerId) => WarmTool<Job>): void {
  const [script = '', pack = '', root = '', toolDir = '', mode] = process.argv.slice(1);
  const idleVariable = `${pack.toUpperCase().replaceAll('-', '_')}_IDLE_SECONDS`;
  const idleMs = Number(process.env[idleVariable] ?? 900) * 1000;
  const name = randomBytes(8).toString('hex');
  const address =
    process.platform === 'win32' ? `\\\\.\\pipe\\${pack}-${name}` : stateDir(pack, name);
  const record = { pack, root, toolDir, pid: process.pid, address, wasUsed: mode === 'job' };
  // V8 would otherwise drop compiled code while the model thinks.
  setFlagsFromString('--no-flush-bytecode');

  const code = new LoadedCode(script);
  const configs = new ConfigFiles();
  let tool: WarmTool<Job> | undefined;
  let queue: Promise<unknown> = Promise.resolve();
  let [callers, usedAt] = [0, Date.now()];

  function run(job: Job): Promise<unknown> {
    const result = queue.then(() => {
      tool ??= load(record);
      process.chdir(job.cwd);
      return tool.run(job, configs.haveChangedFor(job.file, tool.configs));
    });
    queue = result
      .catch(() => {})
      .then(() => {
        process.chdir(parse(root).root);
        setImmediate(() => code.noteJobIn(job.cwd));
      });
    return result;
  }

  /** Of workers that started together, the last to publish stays. */
  const isCurrent = (): boolean => readRecord(record)?.address === address;
  function leaveIfUnwanted(): void {
    const isWanted = isCurrent() && existsSync(root) && Date.now() - usedAt < idleMs;
    if (callers === 0 && !isWanted) process.exit();
  }

  async function answer(socket: Socket): Promise<void> {
    // The caller then starts our successor.
    if (code.hasChanged()) process.exit();
    callers++;
    socket.on('close', () => {
      callers--;
      leaveIfUnwanted();
    });
    const job = await receive<Job>(socket);
    if (!job) return;
    if (!record.wasUsed && isCurrent()) publish(Object.assign(record, { wasUsed: true }));
    const reply = await run(job).then(
      (result) => ({ result }),
      (error: unknown) => ({ error: messageOf(error) }),
    );
    // Node remembers a failed import, so a plugin installed later would never be found.
    usedAt = 'error' in reply ? -Infinity : Date.now();
    if ('error' in reply) server.close();
    send(socket, reply);
  }

  async function practise(): Promise<void> {
    const { sample } = (tool ??= load(record));
    const deadline = Date.now() + SAMPLE_BUDGET_MS;
    for (let round = 0; sample && round < SAMPLE_ROUNDS && Date.now() < deadline; round++) {
      if (record.wasUsed) return;
      await run(sample);
      await delay(1);
    }
  }

  const server = createServer((socket) => void answer(socket)).on('error', () => {});
  if (idleMs > 0 && Buffer.byteLength(address) <= MAX_ADDRESS_BYTES) {
    attempt(() => makePrivateDir(stateDir(pack)));
    server.listen(address, () => {
      attempt(() => chmodSync(address, 0o600));
      process.on('exit', () => attempt(() => removeFile(address)));
      publish(record);
      pruneOld(stateDir(pack), 7 * DAY_MS);
      if (mode !== 'job') practise().catch(() => {});
    });
  }
  process.on('SIGTERM', () => process.exit());
  setInterval(leaveIfUnwanted, 2000);
  if (mode === 'job') void answer(new Socket({ fd: 3 }));
}
