// Keeps one Prettier warm for one project. It formats text, and never writes a project's file.
import { randomBytes } from 'node:crypto';
import { chmodSync, existsSync, rmSync } from 'node:fs';
import { createServer, type Socket } from 'node:net';
import { setFlagsFromString } from 'node:v8';
import { DAY_MS, makePrivateDir, pruneOld } from '@hooks/core';
import type { Outcome } from '../outcome.ts';
import { ConfigFiles } from './config-files.ts';
import { Engine, type Job } from './engine.ts';
import { LoadedCode } from './loaded-code.ts';
import { publish, readRecord, workersDir } from './registry.ts';
import { warmUp } from './warm-up.ts';
import { onMessage, send } from './wire.ts';

const IDLE_MS = Number(process.env['FORMAT_ON_WRITE_IDLE_SECONDS'] ?? 900) * 1000;
const BUSY_MS = 250;
/** The system cuts a longer socket path short. */
const MAX_ADDRESS_BYTES = 103;

const [script = '', root = '', prettierDir = ''] = process.argv.slice(1);
const id = { root, prettierDir };
const name = randomBytes(8).toString('hex');
const isPipe = process.platform === 'win32';
const address = isPipe ? `\\\\.\\pipe\\format-on-write-${name}` : workersDir(name);
if (Buffer.byteLength(address) > MAX_ADDRESS_BYTES || !existsSync(root)) process.exit(1);

// V8 would otherwise drop compiled code while the model thinks.
setFlagsFromString('--no-flush-bytecode');

const record = { ...id, pid: process.pid, address, wasUsed: false };
const code = new LoadedCode(script);
const configs = new ConfigFiles();
const engine = new Engine(prettierDir);
let lastJobAt: number | undefined;

makePrivateDir(workersDir());
createServer(serve).listen(address, () => {
  if (!isPipe) {
    chmodSync(address, 0o600);
    process.on('exit', () => rmSync(address, { force: true }));
  }
  process.on('SIGTERM', () => process.exit());
  publish(record);
  pruneOld(workersDir(), 7 * DAY_MS);
  const startedAt = Date.now();
  setInterval(() => {
    if (!isCurrent() || Date.now() - (lastJobAt ?? startedAt) > IDLE_MS) process.exit();
  }, 2000);
  void warmUp(format, root, () => !isCurrent() || Date.now() - (lastJobAt ?? 0) < BUSY_MS);
});

async function format(job: Job): Promise<Outcome> {
  const outcome = await engine.format(job, configs.haveChangedFor(job.file));
  setImmediate(() => code.noteJobIn(job.cwd));
  return outcome;
}

/** Of workers that started together, the last to publish stays. */
function isCurrent(): boolean {
  return readRecord(id)?.address === address && existsSync(root);
}

/** A connection is one hook call. When we exit, the hook does the job and starts our successor. */
function serve(socket: Socket): void {
  socket.on('error', () => {});
  if (code.hasChanged()) process.exit();
  onMessage<Job>(socket, (job) => {
    if (lastJobAt === undefined && isCurrent()) publish({ ...record, wasUsed: true });
    lastJobAt = Date.now();
    void format(job).then((outcome) => {
      // Node remembers a failed import, so a plugin installed later would never be found.
      if (outcome.kind === 'failed') socket.on('close', () => process.exit());
      send(socket, outcome);
    });
  });
}
