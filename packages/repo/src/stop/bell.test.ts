import { createSandbox } from '@hooks/kit';
import { afterEach, expect, test, vi } from 'vitest';
import { HAS_BELL, sleepUntilWoken, wakeNext } from './bell.ts';
import { writeNote } from './board.ts';

afterEach(() => void vi.unstubAllEnvs());

test.skipIf(!HAS_BELL)('a stage wakes the next one that is alive', async () => {
  vi.stubEnv('XDG_STATE_HOME', createSandbox().home);
  const post = { stop: 'a', state: 'working', startedAt: 0, handled: 0 } as const;
  writeNote('s', 'test', 'post', { ...post, pid: 2 ** 30 });
  writeNote('s', 'commit', 'post', { ...post, pid: process.pid });
  const sleeping = sleepUntilWoken(3_600_000);
  wakeNext('s', 'format');
  await sleeping;
  expect(process.listenerCount('SIGURG')).toBe(0);
});
