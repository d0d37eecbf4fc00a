import { readdirSync } from 'node:fs';
import { createSandbox } from '@hooks/kit';
import { afterEach, expect, test, vi } from 'vitest';
import { HAS_BELL, ring, sleepUntilRung } from './bell.ts';
import { boardFile } from './board.ts';

afterEach(() => void vi.unstubAllEnvs());

test.skipIf(!HAS_BELL)(
  'a ring wakes a waiter, and those that have gone are forgotten',
  async () => {
    const box = createSandbox();
    vi.stubEnv('XDG_STATE_HOME', box.home);
    box.write({ [boardFile('s', `waiting/${2 ** 30}`)]: '' });
    await sleepUntilRung('s', 3_600_000);
    expect(readdirSync(boardFile('s', 'waiting'))).toEqual([String(process.pid)]);
    const sleeping = sleepUntilRung('s', 3_600_000);
    ring('s');
    await expect(sleeping).resolves.toBeUndefined();
  },
);
