import { mkdtempSync, utimesSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { sleep } from '../sleep.ts';
import { withLock } from './lock.ts';

const TERMS = { waitMs: 20_000, holdMs: 600_000, busy: 'busy' };
const newFolder = () => mkdtempSync(join(tmpdir(), 'lock-'));

test('jobs in one process take turns', async () => {
  const [folder, steps] = [newFolder(), []];
  const job = async () => {
    steps.push('in');
    await sleep(30);
    steps.push('out');
  };
  await Promise.all([1, 2, 3].map(() => withLock(folder, TERMS, job)));
  expect(steps.join()).toBe('in,out,in,out,in,out');
});

test("a live process's claim holds only while its job keeps it fresh", async () => {
  const folder = newFolder();
  const claim = join(folder, `claim-${process.pid}-${Date.now()}-x`);
  writeFileSync(claim, '');
  const attempt = (terms) => withLock(folder, { ...TERMS, ...terms }, async () => 'ran');
  await expect(attempt({ waitMs: 300 })).rejects.toThrow('busy');
  await expect(attempt({ signal: AbortSignal.timeout(50) })).rejects.toThrow('timeout');
  utimesSync(claim, new Date(Date.now() - 60_000), new Date(Date.now() - 60_000));
  expect(await attempt({})).toBe('ran');
});
