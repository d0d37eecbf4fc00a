// oxlint-disable-next-line no-restricted-imports -- it runs before the libraries are built
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

/** For vitest's `globalSetup`: gives the run a temp folder of its own, and removes it afterwards. */
export default function setup(): () => void {
  const dir = mkdtempSync(join(tmpdir(), 't'));
  Object.assign(process.env, { TMPDIR: dir, TEMP: dir });
  return () => rmSync(dir, { recursive: true, force: true, maxRetries: 3 });
}
