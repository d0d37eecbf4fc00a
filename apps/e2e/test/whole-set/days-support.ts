import { mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import {
  runProgram,
  textOf,
  type ApiRequest,
  type Fields,
  type Files,
  type Sandbox,
  type Turn,
} from '@hooks/kit';
import { expect } from 'vitest';
import { pnpmPath } from '../install/support.ts';
import { checkout, claude, client } from '../support/index.ts';

const INSTALLER = join(checkout, 'apps/install/dist');
const SUMMARY = '<summary>Work went on.</summary>';
const SESSION = '0b0e5a52-6f6c-4d0e-9d43-3c1f6f1c2a77';

/** The requests that offer no tools: stop-until-done's judge, a compaction, or a commit message. */
function sideTurn({ messages, system }: ApiRequest) {
  const last = textOf(messages.at(-1)?.content);
  if (/"ok"/.test(textOf(system) + last)) return JSON.stringify({ ok: true, reason: 'Done.' });
  return last.includes('<summary>') ? SUMMARY : 'feat: do the work';
}

/** What a hook printed, as the lines that the user or the model would read. */
function messagesOf({ hook_event, stdout, stderr, exit_code }: Fields): string[] {
  const { hookSpecificOutput: own = {}, ...output } = stdout ? JSON.parse(stdout as string) : {};
  return Object.entries({
    user: output.systemMessage,
    model: own.additionalContext ?? output.reason,
    [own.permissionDecision]: own.permissionDecisionReason,
    error: stderr || (exit_code ? 'failed' : ''),
  }).flatMap(([kind, text]) => (text ? `${hook_event as string} ${kind}: ${text}` : []));
}

/** Installs every pack, leaves that uncommitted, and plays one conversation turn by turn. */
export async function dayIn(box: Sandbox) {
  mkdirSync(join(box.home, 'bin'));
  symlinkSync(client, join(box.home, 'bin/claude'));
  symlinkSync(pnpmPath(), join(box.home, 'bin/pnpm'));
  box.env.PATH = join(box.home, 'bin') + delimiter + box.env.PATH;
  box.env.FORMAT_ON_WRITE_IDLE_SECONDS = '20';
  const installer = async (...args: string[]) => {
    const result = await runProgram(box, [process.execPath, join(INSTALLER, 'cli.cjs'), ...args]);
    expect(result.exitCode, result.stdout + result.stderr).toBe(0);
    return result.stdout;
  };
  await installer(...readdirSync(join(INSTALLER, 'packs')));

  let started = false;
  return {
    installer,
    /** Gives all that the packs said during the turn. */
    turn: async (prompt: string, steps: Turn[] = []) => {
      const args = [started ? '--resume' : '--session-id', SESSION];
      started = true;
      const turns = prompt === '/compact' ? [SUMMARY] : steps;
      const run = await claude(box, { prompt, args, turns, sideTurn, timeoutMs: 400_000 });
      expect(run.exitCode, run.stderr).toBe(0);
      return run.events.filter(({ subtype }) => subtype === 'hook_response').flatMap(messagesOf);
    },
    read: (path: string) => ({ tool: 'Read', input: { file_path: box.path(path) } }),
    write: (path: string, content: string) => ({
      tool: 'Write',
      input: { file_path: box.path(path), content },
    }),
    edit: (path: string, old_string: string, new_string: string) => ({
      tool: 'Edit',
      input: { file_path: box.path(path), old_string, new_string },
    }),
    /** The user saves files while the model thinks about this step. */
    meanwhile: (files: Files, step: Turn) =>
      (async () => {
        await delay(100);
        box.write(files);
        await delay(100);
        return step;
      }) as Turn,
    /** The steps after it are the subagent's, up to its first reply in words. */
    subagent: (prompt: string) => ({
      tool: 'Agent',
      input: {
        description: 'Help',
        prompt,
        subagent_type: 'general-purpose',
        run_in_background: false,
      },
    }),
  };
}
