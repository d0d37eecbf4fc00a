import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import {
  bashInput,
  HOOK_EVENTS,
  hookInputs,
  hookOutputs,
  hooksSettings,
  preToolUseInput,
  stopInput,
  toolInputs,
} from '../src/schemas/index.ts';
import { payloads } from './payloads.ts';

const anyPayload = fc.constantFrom(...payloads.map(([, payload]) => payload));
const parse = (payload) => hookInputs[payload.hook_event_name].parse(payload);
const seeded = { seed: 1, numRuns: 500 };

describe('inputs', () => {
  test.for(payloads)('%s parses and loses nothing', ([, payload]) => {
    expect(parse(payload)).toEqual(payload);
    if (!payload.tool_name) return;
    expect(toolInputs[payload.tool_name].parse(payload.tool_input)).toEqual(payload.tool_input);
  });

  test('unknown fields are kept', () => {
    fc.assert(
      fc.property(anyPayload, fc.string(), fc.jsonValue(), (payload, name, value) => {
        const newer = { ...payload, [`new_${name}`]: value };
        expect(parse(newer)).toEqual(newer);
      }),
      seeded,
    );
  });

  test('a field of any value, or none, leaves the others as they are', () => {
    const essential = ['hook_event_name', 'tool_name', 'tool_input'];
    fc.assert(
      fc.property(anyPayload, fc.nat(), fc.option(fc.jsonValue()), (payload, pick, value) => {
        const fields = Object.keys(payload).filter((field) => !essential.includes(field));
        const field = fields[pick % fields.length];
        const { [field]: _, ...others } = payload;
        expect(parse(others)).toMatchObject(others);
        expect(parse({ ...others, [field]: value })).toMatchObject(others);
      }),
      seeded,
    );
  });

  test('unknown values pass', () => {
    const payload = { hook_event_name: 'SessionStart', source: 'new', permission_mode: 'newer' };
    expect(parse(payload)).toMatchObject(payload);
  });

  test('a field of the wrong type reads as absent or empty', () => {
    expect(bashInput.parse({ command: 'ls', timeout: '5' })).toEqual({ command: 'ls' });
    expect(stopInput.parse({ hook_event_name: 'Stop', background_tasks: 1, cwd: null })).toEqual({
      hook_event_name: 'Stop',
      session_id: '',
      transcript_path: '',
      cwd: process.cwd(),
      stop_hook_active: false,
    });
  });

  test('a call without its tool or command is refused, never read as harmless', () => {
    expect(preToolUseInput.safeParse({ hook_event_name: 'PreToolUse' }).success).toBe(false);
    expect(bashInput.safeParse({ command: ['ls'] }).error.issues[0].path).toEqual(['command']);
  });
});

describe('outputs', () => {
  test.for(HOOK_EVENTS)('%s takes the common fields, of the right type', (event) => {
    expect(hookOutputs[event].parse({ systemMessage: 'Hi' })).toEqual({ systemMessage: 'Hi' });
    expect(hookOutputs[event].safeParse({ continue: 'no' }).success).toBe(false);
  });

  test.for([
    [{ hookEventName: 'PreToolUse', permissionDecision: 'deny' }, true],
    [{ hookEventName: 'PreToolUse', permissionDecision: 'block' }, false],
    [{ hookEventName: 'Stop' }, false],
    [{ permissionDecision: 'deny' }, false],
  ])('PreToolUse: %j is valid: %s', ([hookSpecificOutput, valid]) => {
    expect(hookOutputs.PreToolUse.safeParse({ hookSpecificOutput }).success).toBe(valid);
  });
});

describe('settings', () => {
  test.for([
    { type: 'command', command: 'node', args: ['a.cjs'], onFailure: 'block', if: 'Bash(rm *)' },
    { type: 'command', command: 'a', async: true, asyncRewake: true, timeout: 0.5, note: 1 },
    { type: 'http', url: 'http://localhost/', headers: { a: 'b' }, allowedEnvVars: ['A'] },
    { type: 'mcp_tool', server: 'a', tool: 'b', input: { c: 1 } },
    { type: 'prompt', prompt: 'Done?', continueOnBlock: true },
    { type: 'agent', prompt: 'Check.', model: 'haiku' },
  ])('keeps %j, under any event', (handler) => {
    const settings = { NewEvent: [{ matcher: 'Bash', note: 1, hooks: [handler] }] };
    expect(hooksSettings.parse(settings)).toEqual(settings);
  });

  test.for([
    [{ type: 'command', command: 'a', timeout: '5' }, 'timeout'],
    [{ type: 'command', command: 'a', onFailure: 'nope' }, 'onFailure'],
    [{ type: 'script', command: 'a' }, 'type'],
    [{ type: 'http' }, 'url'],
  ])('refuses %j at %s', ([handler, field]) => {
    const { error } = hooksSettings.safeParse({ Stop: [{ hooks: [handler] }] });
    expect(error.issues.map(({ path }) => path)).toEqual([['Stop', 0, 'hooks', 0, field]]);
  });
});
