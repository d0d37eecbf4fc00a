// The worker is only a cache: it runs what a cold process would, and all state is on disk.
import { mkdtempSync, readdirSync, renameSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { attempt, isAlive, makePrivateDir, removeTree, type Verdict } from '@hooks/core';
import { parsePayload, type Payload } from '@hooks/core/runtime';
import { agentOf } from '../agents/index.ts';
import { projectOf } from '../answer.ts';
import { conversationOf } from '../packs/conversation.ts';
import { load } from '../packs/load.ts';
import { runDir, type Launch } from '../places.ts';
import { respond, type Call } from '../respond.ts';
import { listenOnFifos } from './fifos.ts';
import { listenForFiles } from './files.ts';
import { hasWorker } from './start.ts';
import { startWatchdog } from './watchdog.ts';
import { COLD, type Serve } from './wire.ts';

const CHECK_MS = 250;
/** For the calls in hand, once the client has ended. */
const LAST_WORK_MS = 5000;
/** Work after a reply waits this long, so as not to take the CPU from the relay and the client. */
const PAUSE_MS = 5;

export async function runWorker({ client, source, agent }: Call, launch: Launch): Promise<void> {
  const dir = runDir(client);
  /** What work after a reply had to say. It goes with the next reply. */
  const unsaid: Verdict[] = [];
  const paused: (() => void)[] = [];
  let [inHand, isRetired] = [0, false];
  /** By source, the code that its packs had at the first call. */
  const code = new Map<string, string>();

  const serve: Serve = (request, reply, gone) => {
    if (isRetired) return reply(COLD);
    // What this call must wait for has to be under way.
    resume();
    inHand++;
    answer(request, reply, gone)
      .catch(retire)
      .finally(() => inHand--);
  };

  async function answer(...[request, reply, gone]: Parameters<Serve>): Promise<void> {
    const read = (): Payload => {
      const payload = parsePayload(request.payload);
      // As for a process of its own.
      attempt(() => process.chdir(String(payload['cwd'])));
      return payload;
    };
    const call = { ...request, client, isWarm: true };
    const response = await respond(call, read, launch, gone).catch(() => undefined);
    if (!response) return reply(COLD);
    const { text, finish, conversation } = response;
    reply(text(unsaid.splice(0)));
    setTimeout(resume, PAUSE_MS);
    // An update may have brought a new host as well.
    const now = conversation.own.packs.map(({ packDir }) => packDir).join();
    if ((code.get(request.source) ?? now) !== now) retire();
    code.set(request.source, now);
    unsaid.push(...(await new Promise<Verdict[]>((done) => paused.push(() => done(finish())))));
  }

  function resume(): void {
    for (const work of paused.splice(0)) work();
  }

  makePrivateDir(dirname(dir));
  const draft = mkdtempSync(`${dir}.`);
  process.on('exit', () => removeTree(draft));
  const hasFifos = listenOnFifos(draft, dir, serve);
  writeFileSync(join(draft, 'pid'), `${process.pid}\n`);
  await loadPacks();
  if (hasWorker(dir)) process.exit();
  // `/clear` gives the client a new session, and that a new worker.
  const isOlder = (name: string): boolean => name.startsWith(`${client}-`) && !name.includes('.');
  for (const name of [basename(dir), ...readdirSync(dirname(dir)).filter(isOlder)]) {
    removeTree(join(dirname(dir), name));
  }
  // One rename, so that a relay never finds half a folder.
  renameSync(draft, dir);
  if (!hasFifos) listenForFiles(dir, serve);
  const { ino } = statSync(dir);
  const isOurs = (): boolean => attempt(() => statSync(dir).ino) === ino;
  startWatchdog(join(dir, `beat-${process.pid}`));

  function retire(): void {
    if (!isRetired && isOurs()) attempt(() => removeTree(dir));
    isRetired = true;
  }
  const end = (): void => {
    retire();
    setTimeout(() => process.exit(), LAST_WORK_MS);
  };
  for (const event of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(event, end);
  process.on('uncaughtException', retire);
  setInterval(() => {
    if (isRetired && inHand === 0) process.exit();
    if (!isAlive(Number(client))) end();
    else if (!isOurs()) retire();
  }, CHECK_MS);

  /** Until this is done, calls run cold. */
  async function loadPacks(): Promise<void> {
    const terms = {
      key: client,
      agent: agentOf(agent),
      projectDir: projectOf({}, agentOf(agent)),
      codeDir: launch.codeDir,
    };
    const { packs } = await conversationOf(source, { ...terms, isNew: false, dryRun: true });
    for (const pack of packs) if (pack.events.includes('PreToolUse')) load(pack);
  }
}
