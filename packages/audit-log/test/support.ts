import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { HookEvent } from '@hooks/core';
import { createSandbox, runCommand, runEvent, type Fields } from '@hooks/kit';
import { expect } from 'vitest';
import pack from '../src/index.ts';

/** One conversation in a sandbox, driven as the client drives it. */
export function conversation(box = createSandbox(), session = 'first', options?: Fields) {
  const transcript = join(box.home, `${session}.jsonl`);
  const root = join(box.home, '.local/state/hook-packs/audit-log');
  let calls = 0;

  async function fire(event: HookEvent, fields: Fields = {}) {
    const payload = { session_id: session, transcript_path: transcript, ...fields };
    expect(await runEvent(pack, event, payload, { box, options })).toEqual([]);
  }
  async function ask(tool_name: string, tool_input: object) {
    const call = { tool_name, tool_input, tool_use_id: `${session}-${(calls += 1)}` };
    await fire('PreToolUse', call);
    return call;
  }
  const show = async (...args: string[]) =>
    (await runCommand(pack, ['show', ...args], { box })).output;
  const logs = () =>
    readdirSync(root, { recursive: true, encoding: 'utf8' })
      .filter((name) => name.endsWith('.jsonl'))
      .map((name) => join(root, name));

  return {
    box,
    fire,
    ask,
    show,
    logs,
    log: () => logs().find((log) => log.endsWith(`${session}.jsonl`))!,
    async begin(prompt = 'Go.') {
      await fire('SessionStart', { source: 'startup' });
      await fire('UserPromptSubmit', { prompt });
    },
    async run(tool: string, input: object, fields: Fields = {}) {
      await fire('PostToolUse', { ...(await ask(tool, input)), ...fields });
    },
    async fail(tool: string, input: object, error: string) {
      await fire('PostToolUseFailure', { ...(await ask(tool, input)), error });
    },
    /** Adds a call and its result to the transcript, as the client does. */
    transcribe(
      call: Fields,
      result: Fields = {},
      marks: Fields = {},
      timestamp = new Date().toISOString(),
    ) {
      const id = call['tool_use_id'];
      const use = { type: 'tool_use', id, name: call['tool_name'], input: call['tool_input'] };
      const records = [
        { type: 'assistant', timestamp, message: { content: [use] } },
        {
          type: 'user',
          timestamp,
          message: { content: [{ type: 'tool_result', tool_use_id: id, ...result }] },
          ...marks,
        },
      ];
      const before = box.exists(transcript) ? box.read(transcript) : '';
      box.write({
        [transcript]: before + records.map((record) => `${JSON.stringify(record)}\n`).join(''),
      });
    },
    async records(...args: string[]) {
      const lines = (await show('--json', ...args)).split('\n').filter(Boolean);
      return lines.map((line) => JSON.parse(line));
    },
  };
}
