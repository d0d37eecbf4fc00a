import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { conversation } from './support.ts';

test('a value from .env is neither stored nor told', async () => {
  const { box, user, compact } = conversation({ files: { '.env': 'DB_PASS=Heron-41-kelp\n' } });
  user('Log in with Heron-41-kelp');
  const told = await compact();
  const dir = join(box.home, '.local/state/hook-packs/reinject-context-on-compact');
  const stored = readdirSync(dir).map((name) => readFileSync(join(dir, name), 'utf8'));
  for (const text of [told, stored.join()]) expect(text).toContain('with [redacted:DB_PASS]');
});
