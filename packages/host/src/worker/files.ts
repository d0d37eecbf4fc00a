// The way to a worker where there are no FIFOs, as on Windows. A request is a file in its folder,
// and so needs no Node. Answers lie beside that folder, which a worker deletes when it retires.
import { existsSync, mkdirSync, readdirSync, readFileSync, watch, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { attempt, isAlive, makePrivateDir, pruneOld, removeFile, sleepSync } from '@hooks/core';
import { readStdin } from '@hooks/core/runtime';
import { answerIn, COLD, encodeRequest, requestIn, type Request, type Serve } from './wire.ts';

const SWEEP_MS = 250;
const KEPT_MS = 60_000;

const requestsDir = (runDir: string): string => join(runDir, 'requests');
const answersDir = (runDir: string): string => `${runDir}.answers`;

export function listenForFiles(runDir: string, serve: Serve): void {
  const [requests, answers] = [requestsDir(runDir), answersDir(runDir)];
  const inHand = new Map<string, AbortController>();

  function take(name: string): void {
    const request = requestIn(readFileSync(join(requests, name)));
    if (!request) return;
    const { id } = request;
    const gone = new AbortController();
    removeFile(join(requests, name));
    inHand.set(id, gone);
    const reply = (answer: string): void => {
      // The id is a pid, which a later call may have been given.
      if (inHand.get(id) !== gone) return;
      inHand.delete(id);
      writeFileSync(join(answers, id), `${id} ${answer}\n`);
    };
    const native = withNativePaths(request);
    if (native) serve(native, reply, gone.signal);
    else reply(COLD);
  }
  function takeAll(): void {
    for (const name of attempt(() => readdirSync(requests)) ?? []) attempt(() => take(name));
  }

  makePrivateDir(answers);
  mkdirSync(requests);
  watch(requests, takeAll).on('error', () => {});
  setInterval(() => {
    takeAll();
    for (const [id, gone] of inHand) {
      const waiter = attempt(() => Number(readFileSync(join(answers, `${id}.pid`), 'utf8')));
      if (waiter && !isAlive(waiter)) gone.abort(new Error('it was interrupted'));
    }
    if (inHand.size === 0) attempt(() => pruneOld(answers, KEPT_MS));
  }, SWEEP_MS);
}

/** Git Bash writes `C:/work` as `/c/work`. What its other paths mean, only it can tell Node. */
function withNativePaths(request: Request): Request | undefined {
  if (process.platform !== 'win32') return request;
  const [source = '', project = ''] = [request.source, request.project].map((path) =>
    path.replace(/^\/([a-z])(?=\/|$)/i, (_, drive: string) => `${drive.toUpperCase()}:`),
  );
  return [source, project].some((path) => /^\/[^/]/.test(path))
    ? undefined
    : { ...request, source, project };
}

/**
 * Gets the answer to the payload on stdin, if the worker takes files. The relay asks by itself, but
 * waits only for a moment, as sh can neither sleep briefly nor watch a Windows process.
 */
export function askByFile(
  runDir: string,
  handler: Pick<Request, 'source' | 'agent'>,
): { payload: Buffer; answer: string } | undefined {
  const [relay = '', itsWorker] = process.env['hp_asked']?.split(' ') ?? [];
  delete process.env['hp_asked'];
  if (!itsWorker && !existsSync(requestsDir(runDir))) return undefined;
  const payload = readStdin();
  const answer = attempt(() => {
    if (itsWorker) return awaitAnswer(runDir, relay, Number(itsWorker));
    const worker = Number(readFileSync(join(runDir, 'pid'), 'utf8'));
    // Git Bash has pids of its own, but none that starts with 0.
    const [id, project] = [`0${process.pid}`, process.env['CLAUDE_PROJECT_DIR'] ?? ''];
    writeFileSync(join(answersDir(runDir), id), '');
    writeFileSync(
      join(requestsDir(runDir), id),
      encodeRequest({ ...handler, id, project, payload }),
    );
    return awaitAnswer(runDir, id, worker);
  });
  return { payload, answer: answer ?? COLD };
}

function awaitAnswer(runDir: string, id: string, worker: number): string {
  const file = join(answersDir(runDir), id);
  writeFileSync(`${file}.pid`, `${process.pid}`);
  try {
    for (let waitMs = 1; ; waitMs = Math.min(waitMs * 1.2, 20)) {
      const wasAlive = isAlive(worker);
      const answer = answerIn(attempt(() => readFileSync(file, 'utf8')) ?? '');
      if (answer !== undefined || !wasAlive) return answer ?? COLD;
      sleepSync(waitMs);
    }
  } finally {
    removeFile(`${file}.pid`);
  }
}
