import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { PACKS } from './install/support.ts';
import { packageDir } from './support/index.ts';

const read = (pack: string, file: string) =>
  readFileSync(join(packageDir(pack), 'dist', file), 'utf8');
const scripted = PACKS.filter((pack) => read(pack, 'settings.json').includes('hook.cjs'));

test.for(scripted)('%s starts without zod', (pack) => {
  expect(read(pack, 'hook/chunks/schemas.chunk')).toContain('_zod');
  expect(read(pack, 'hook/chunks/main.chunk')).not.toContain('_zod');
});
