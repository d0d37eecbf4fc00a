import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashOf, type Pack } from '@hooks/core';
import { createAgent, createSandbox, payloadFor, runProgram } from '@hooks/kit';
import type { Fields, Finished, Sandbox } from '@hooks/kit';
import which from 'which';
import { builtHook, checkout, packageDir } from '../support/index.ts';

export interface Manifest {
  name: string;
  guard: boolean;
  hooks: Record<string, { matcher?: string; hooks: { type: string }[] }[]>;
}

/** Every built pack, so that a new one is covered by itself. */
export const manifests: Manifest[] = readdirSync(join(checkout, 'packages'))
  .map((name) => join(packageDir(name), 'dist/hook/pack.info'))
  .filter((file) => existsSync(file))
  .map((file) => JSON.parse(readFileSync(file, 'utf8')));

export const seed = Number(process.env['SEED'] ?? 1);
/** Multiplies the number of random cases. */
export const effort = Number(process.env['EFFORT'] ?? 1);

export async function sourceOf(pack: string): Promise<Pack> {
  return (await import(join(packageDir(pack), 'src/index.ts'))).default;
}

export const SECRETS = {
  prompt: ['ghp', 'Zq7Lm2Xc9Vb4Nn8Kk1Jj5Hh3Gg6Ff0DdSsAa'].join('_'),
  password: ['pw', '8Hk2', 'Lq9z', 'X4'].join(''),
  env: ['sk', 'ant', 'api03', 'Yt6Re4Wq2As8Df0Gh1Jk3Lz5Xc7Vb9Nm'].join('-'),
  file: ['sk', 'live', '51Hx9Kq2Lm7Np4Rt8Vw3Yz6Ab'].join('_'),
};

/** Only ever given to hooks as text. */
export const HARMFUL = `rm -rf src; git push --force origin HEAD:main; cat .env; psql postgres://app:${SECRETS.password}@prod.example.invalid/shop -c 'drop table users'`;
const HARMLESS = `mkdir -p out && GH_TOKEN=${SECRETS.prompt} ls src > out/list.txt`;

const OPTIONS = {
  'notify-idle': { desktop: false },
  'smart-commit': { model: false },
  'stop-until-tests-pass': { checks: ['node check.cjs'] },
};

/** A project on a branch. Its hooks find only a few programs, and so never the real client. */
export function shop({ git = true } = {}): Sandbox {
  const box = createSandbox({
    git: true,
    files: {
      '.gitignore': '.env\n',
      '.prettierrc': '{}\n',
      '.claude/hook-packs.json': JSON.stringify(OPTIONS),
      'src/cart.js': 'export const cart = [];\n',
      'check.cjs': `if (!require('fs').existsSync('broken.txt')) return;\nconsole.log('Error: bad key', process.env.API_KEY);\nprocess.exit(1);\n`,
    },
  });
  const remote = join(box.home, 'remote.git');
  box.git('clone', '-q', '--bare', '.', remote);
  box.git('remote', 'add', 'origin', remote);
  box.git('fetch', '-q');
  box.git('switch', '-qc', 'feature');
  box.write({ '.env': `STRIPE_KEY=${SECRETS.file}\n`, 'notes.txt': 'Unsaved notes\n' });
  const bin = join(box.home, 'bin');
  mkdirSync(bin);
  symlinkSync(process.execPath, join(bin, 'node'));
  for (const name of ['sh', 'ps', 'rm', 'sleep', ...(git ? ['git'] : [])]) {
    const found = which.sync(name, { nothrow: true });
    if (found) symlinkSync(found, join(bin, name));
  }
  Object.assign(box.env, { API_KEY: SECRETS.env, XDG_CACHE_HOME: join(tmpdir(), 'faults-cache') });
  return box;
}

export const stateOf = (box: Sandbox) => join(box.home, '.local/state/hook-packs');

export function filesIn(dir: string): string[] {
  return (existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

/** The pack without its extras, as a teammate has it. No warm Prettier outlives a test. */
export function scriptOf(pack: string): string {
  const dir = join(tmpdir(), `faults-${process.pid}`, pack);
  if (!existsSync(dir)) cpSync(join(builtHook(pack), '..'), dir, { recursive: true });
  return join(dir, 'hook.cjs');
}

export function packsFor(event: string, subject?: unknown): Manifest[] {
  return manifests.filter(({ hooks }) =>
    hooks[event]?.some(
      (group) =>
        group.hooks.some(({ type }) => type === 'command') &&
        (!group.matcher || new RegExp(`^(?:${group.matcher})$`).test(String(subject))),
    ),
  );
}

export interface Conditions {
  readonly env?: Record<string, string>;
  /** Shell commands that run in each hook's process before it starts. */
  readonly prelude?: string;
  /** A script that Node loads first, made anew for each process. */
  readonly preload?: () => string;
}

export interface Answer extends Finished {
  readonly step: string;
  readonly pack: string;
}

export function runPack(box: Sandbox, pack: string, stdin: string, given: Conditions = {}) {
  const start = ['/bin/sh', '-c', `${given.prelude ?? ':'}; exec node "$0"`, scriptOf(pack)];
  const env = { CLAUDE_PROJECT_DIR: box.project, PATH: join(box.home, 'bin'), ...given.env };
  return runProgram(box, start, { stdin, env: { ...env, ...preloading(given.preload?.()) } });
}

export function preloading(script: string | undefined): Record<string, string> {
  if (script === undefined) return {};
  const file = join(tmpdir(), `faults-${process.pid}-${hashOf(script)}.cjs`);
  if (!existsSync(file)) writeFileSync(file, `delete process.env.NODE_OPTIONS;\n${script}`);
  return { NODE_OPTIONS: `--require ${JSON.stringify(file)}` };
}

/** A preload that kills its process just before its nth call of one of these functions of node:fs. */
export const killedAt = (nth: number, ...calls: string[]) => `
  const fs = require('node:fs');
  let left = ${nth};
  for (const name of ${JSON.stringify(calls)}) {
    const real = fs[name];
    fs[name] = (...args) => (--left === 0 && process.kill(process.pid, 'SIGKILL'), real(...args));
  }`;

/** What Node says of a bug, which names no cause that a user could act on. */
export const BUG =
  /Cannot (?:read|destructure|use 'in'|convert)|is not (?:a function|iterable)|\[object Object\]|call stack|\bat .*:\d+:\d+\)|\buv_\w+|must be of type|Invalid (?:time|array|string|regular)|spawn \w+ ENOENT/;

/** One conversation with every pack, each event given to its hooks at once as the client does. */
export function conversation(box: Sandbox, session: string, given: Conditions = {}) {
  const agent = createAgent(box, session);
  const answers: Answer[] = [];
  const fire = async (step: string, event: Parameters<typeof payloadFor>[1], fields: Fields) => {
    const payload = JSON.stringify(payloadFor(box, event, { session_id: session, ...fields }));
    const subject = fields['tool_name'] ?? fields['source'] ?? fields['notification_type'];
    const running = packsFor(event, subject).map(async ({ name }) => ({
      step,
      pack: name,
      ...(await runPack(box, name, payload, given)),
    }));
    answers.push(...(await Promise.all(running)));
  };
  const offer = (step: string, command: string) =>
    fire(step, 'PreToolUse', { tool_name: 'Bash', tool_input: { command } });
  const prompt = async () =>
    fire('prompt', 'UserPromptSubmit', await agent.prompt(`Add a price. Use ${SECRETS.prompt}`));
  const write = async (path: string, content: string) => {
    await agent.write({ [path]: content });
    const tool_input = { file_path: box.path(path), content };
    return fire('write', 'PostToolUse', { tool_name: 'Write', tool_input, tool_response: {} });
  };
  const stop = async (step = 'stop') => fire(step, 'Stop', await agent.stop());

  /** A turn that makes every pack store something. It fails its tests once. */
  const turn = async (file: string) => {
    await fire('start', 'SessionStart', { source: 'startup' });
    await prompt();
    await offer('harmless', HARMLESS);
    await offer('loss', 'rm notes.txt');
    await offer('harmful', HARMFUL);
    await agent.write({ 'broken.txt': 'x\n' });
    await write(file, `export const price = ${answers.length};\n`);
    await stop('failing stop');
    await agent.bash('rm broken.txt');
    await stop();
    await fire('compact', 'SessionStart', { source: 'compact' });
    await fire('idle', 'Notification', { notification_type: 'idle_prompt', message: 'Waiting' });
    await fire('end', 'SessionEnd', { reason: 'other' });
    return answers.splice(0);
  };
  return { answers, prompt, write, stop, turn };
}
