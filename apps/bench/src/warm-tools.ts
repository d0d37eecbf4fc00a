// What the scenarios of the packs that keep a tool warm have in common.
import { execFileSync } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { payloadFor, runHandlers, type Fields, type Files, type Sandbox } from '@hooks/kit';
import { repositoryOf } from './projects.ts';
import type { Contender, Scenario } from './scenario.ts';

export type OnDone = Parameters<Scenario['prepare']>[0];

/** Time for a new worker to load and warm itself, as it has while the model thinks. */
const SETTLE_MS = 4000;

export function installed(name: string): string {
  return realpathSync(fileURLToPath(new URL(`../node_modules/${name}`, import.meta.url)));
}

/** A repository with one pack, and with our copies of some packages as `{ name: ourName }`. */
export function projectWith(
  pack: string,
  { count, files, packages }: { count: number; files: Files; packages: Record<string, string> },
  onDone: OnDone,
): Sandbox {
  const box = repositoryOf(count, [pack], { '.gitignore': 'node_modules\n', ...files });
  mkdirSync(box.path('node_modules/.bin'), { recursive: true });
  for (const [name, ours] of Object.entries(packages)) {
    symlinkSync(installed(ours), box.path(`node_modules/${name}`));
    const { bin } = JSON.parse(box.read(`node_modules/${name}/package.json`));
    for (const [program, file] of Object.entries<string>(
      typeof bin === 'string' ? { [name]: bin } : bin,
    )) {
      symlinkSync(join('..', name, file), box.path(`node_modules/.bin/${program}`));
    }
  }
  box.env['npm_config_update_notifier'] = 'false';
  // A worker leaves when its project is gone.
  onDone(() => rmSync(box.project, { recursive: true }));
  return box;
}

export function workerPids(box: Sandbox, pack: string): number[] {
  const dir = join(box.home, '.local/state/hook-packs', pack);
  mkdirSync(dir, { recursive: true, mode: 0o700 });
  return readdirSync(dir)
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(join(dir, name), 'utf8')).data.pid);
}

/** Starts the host's worker, which leaves with this process, and the tool's. */
export async function warm(box: Sandbox): Promise<void> {
  box.env['CLAUDE_PID'] = String(process.pid);
  await runHandlers(box, payloadFor(box, 'SessionStart', { source: 'startup' }));
  await runHandlers(box, payloadFor(box, 'UserPromptSubmit', { prompt: 'Go.' }));
  await sleep(SETTLE_MS);
}

/** The installed handler for after an edit, run as the client runs it. */
export function afterEdit(
  box: Sandbox,
  before: NonNullable<Contender['before']>,
  succeeded: NonNullable<Contender['succeeded']>,
): Contender {
  const [{ hooks }] = JSON.parse(box.read('.claude/settings.json')).hooks.PostToolUse;
  return { box, argv: ['/bin/sh', '-c', hooks[0].command], before, succeeded };
}

/** The agent writes a file. Gives the payload that follows. */
export async function written(
  box: Sandbox,
  path: string,
  content: string,
  originalFile = '',
): Promise<Fields> {
  const call = {
    tool_name: 'Write',
    tool_input: { file_path: box.path(path), content },
    tool_use_id: randomUUID(),
  };
  await runHandlers(box, payloadFor(box, 'PreToolUse', call));
  box.write({ [path]: content });
  return payloadFor(box, 'PostToolUse', { ...call, tool_response: { originalFile } });
}

/** Gives the resident megabytes of a pack's worker in place of a time. */
export function workerMemory(box: Sandbox, pack: string): Contender {
  const kilobytes = execFileSync('ps', ['-o', 'rss=', '-p', String(workerPids(box, pack)[0])]);
  return { box, argv: [], measure: async () => Number(kilobytes) / 1024 };
}
