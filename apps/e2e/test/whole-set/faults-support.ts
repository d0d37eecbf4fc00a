import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { hashOf, type Pack } from '@hooks/core';
import { createSandbox, payloadFor, runProgram } from '@hooks/kit';
import type { Fields, Finished, Sandbox } from '@hooks/kit';
import which from 'which';
import { CLI, PACKS } from '../install/support.ts';
import { checkout, packageDir } from '../support/index.ts';

export interface Manifest {
  name: string;
  guard: boolean;
  events: string[];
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
  'stop-until-done': { enabled: false },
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
  Object.assign(box.env, { API_KEY: SECRETS.env });
  return box;
}

export const stateOf = (box: Sandbox) => join(box.home, '.local/state/hook-packs');

export function filesIn(dir: string): string[] {
  return (existsSync(dir) ? readdirSync(dir, { recursive: true, withFileTypes: true }) : [])
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name));
}

let installed: string | undefined;

/** Every pack, without its extras, as a teammate has them. No warm Prettier outlives a test. */
export function installAll(box: Sandbox) {
  if (!installed) {
    const source = createSandbox({ git: true });
    execFileSync(process.execPath, [CLI, ...PACKS], { cwd: source.project, env: source.env });
    installed = source.path('.claude');
  }
  cpSync(installed, box.path('.claude'), { recursive: true });
  box.git('add', '.claude');
  box.git('commit', '-qm', 'Add the packs');
  return box;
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

/** One conversation with every pack, through the handlers in the project's settings. */
export function conversation(box: Sandbox, session: string, given: Conditions = {}) {
  const { hooks } = JSON.parse(box.read('.claude/settings.json'));
  const answers: Answer[] = [];
  let [prompt_id, stops] = ['', 0];
  const fire = async (step: string, event: Parameters<typeof payloadFor>[1], fields: Fields) => {
    const stdin = JSON.stringify(
      payloadFor(box, event, { session_id: session, prompt_id, ...fields }),
    );
    const start = ['/bin/sh', '-c', `${given.prelude ?? ':'}; ${hooks[event][0].hooks[0].command}`];
    const env = { CLAUDE_PROJECT_DIR: box.project, PATH: join(box.home, 'bin'), ...given.env };
    answers.push({
      step,
      ...(await runProgram(box, start, {
        stdin,
        env: { ...env, ...preloading(given.preload?.()) },
      })),
    });
  };
  const call = async (step: string, tool_name: string, tool_input: Fields, work?: () => void) => {
    const fields = { tool_name, tool_input, tool_use_id: randomUUID() };
    await fire(step, 'PreToolUse', fields);
    if (!work) return;
    work();
    await fire(step, 'PostToolUse', { ...fields, tool_response: {} });
  };
  const offer = (step: string, command: string) => call(step, 'Bash', { command });
  const prompt = () => {
    [prompt_id, stops] = [randomUUID(), 0];
    return fire('prompt', 'UserPromptSubmit', { prompt: `Add a price. Use ${SECRETS.prompt}` });
  };
  const write = (path: string, content: string) =>
    call('write', 'Write', { file_path: box.path(path), content }, () =>
      box.write({ [path]: content }),
    );
  const stop = (step = 'stop') =>
    fire(step, 'Stop', { stop_hook_active: stops++ > 0, last_assistant_message: 'Done.' });

  /** A turn that makes every pack store something. It fails its tests once. */
  const turn = async (file: string) => {
    await fire('start', 'SessionStart', { source: 'startup' });
    await prompt();
    await offer('harmless', HARMLESS);
    await offer('loss', 'rm notes.txt');
    for (const command of HARMFUL.split('; ')) await offer('harmful', command);
    await write('broken.txt', 'x\n');
    await write(file, `export const price = ${answers.length};\n`);
    await stop('failing stop');
    await call('mend', 'Bash', { command: 'rm broken.txt' }, () => rmSync(box.path('broken.txt')));
    await stop();
    await fire('compact', 'SessionStart', { source: 'compact' });
    await fire('idle', 'Notification', { notification_type: 'idle_prompt', message: 'Waiting' });
    await fire('end', 'SessionEnd', { reason: 'other' });
    return answers.splice(0);
  };
  return { answers, prompt, write, stop, turn };
}
