import { rmSync } from 'node:fs';
import { definePack, deny, option, tellUser } from '@hooks/core';
import { afterEach, expect, test, vi } from 'vitest';
import * as z from 'zod/mini';
import { createSandbox, runBash, runEvent } from '../src/index.ts';

const TEAM = '.claude/hook-packs.json';
const LOCAL = '.claude/hook-packs.local.json';

const guard = definePack({
  name: 'guard',
  summary: '',
  onError: 'ask',
  options: z.strictObject({
    protect: option(z.array(z.string()), [], 'Kept.', { additive: true }),
    days: option(z.number(), 1, 'Replaced.'),
  }),
  hooks: { beforeBash: (_, { protect, days }) => deny(`${protect.join()} ${days}`) },
});
const plain = definePack({ name: 'plain', summary: '', hooks: { stop: () => tellUser('ran') } });

afterEach(() => vi.useRealTimers());

test.for([
  [{ protect: ['a'], dyas: 2 }, 'a 1'],
  [{ protect: ['a'], days: 'two' }, 'a 1'],
  [{ protect: ['a', 7, 'b'], days: 2 }, 'a,b 2'],
  [{ protect: 'a' }, 'a 1'],
  [{ protect: ['a'], enabled: 'no' }, 'a 1'],
] as const)('of %j a guard keeps what is valid', async ([values, kept]) => {
  const box = createSandbox({ files: { [TEAM]: JSON.stringify({ guard: values }) } });
  const call = { tool_name: 'Bash', tool_input: { command: 'ls' } };
  expect(await runEvent(guard, 'PreToolUse', call, { box })).toMatchObject([
    { kind: 'deny', text: kept },
    { kind: 'tellUser', text: expect.stringContaining('hook-packs.json: guard.') },
  ]);
});

test('a file that stops parsing counts as it last did, until it is mended or removed', async () => {
  const box = createSandbox({ files: { [TEAM]: '{"guard":{"protect":["a"]}}' } });
  const after = async (text: string) => {
    box.write({ [TEAM]: text });
    return (await runBash(guard, 'ls', { box }))?.text;
  };
  await runBash(guard, 'ls', { box });
  expect(await after('{"guard":{"protect":["a",]}}')).toBe('a 1');
  expect(await after('<<<<<<< HEAD')).toBe('a 1');
  expect(await after('{"guard":{"protect":["b"]}}')).toBe('b 1');
  expect(await after('{')).toBe('b 1');
  rmSync(box.path(TEAM));
  await runBash(guard, 'ls', { box });
  expect(await after('{')).toBe(' 1');
});

test('"enabled" turns any pack off, and the highest file decides', async () => {
  const off = '{"guard":{"enabled":false},"plain":{"enabled":false}}';
  const box = createSandbox({ files: { [TEAM]: off } });
  expect(await runBash(guard, 'ls', { box })).toBeUndefined();
  expect(await runEvent(plain, 'Stop', {}, { box })).toEqual([]);
  box.write({ [LOCAL]: '{"plain":{"enabled":true}}' });
  expect(await runEvent(plain, 'Stop', {}, { box })).toMatchObject([{ text: 'ran' }]);
});

test('a change to a file that had settled counts from the next call', async () => {
  const box = createSandbox({ files: { [TEAM]: '{"guard":{"days":2}}' } });
  vi.setSystemTime(Date.now() + 60_000);
  expect((await runBash(guard, 'ls', { box }))?.text).toBe(' 2');
  box.write({ [TEAM]: '{"guard":{"days":30}}' });
  expect((await runBash(guard, 'ls', { box }))?.text).toBe(' 30');
});
