import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@hooks/kit';
import { describe, expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { eventually, hasTmux, openTerminal } from '../support/terminal.ts';

const CLI = join(checkout, 'apps/install/dist/cli.cjs');

async function pickWith(keys: string[]) {
  const box = createSandbox({ git: true });
  const script = '"$@"; echo "exit $?"; cat';
  const { screen, press } = openTerminal(box, ['sh', '-c', script, 'sh', process.execPath, CLI]);
  await eventually(() => expect(screen()).toContain('Which packs?'));
  const offered = [...screen().matchAll(/(?:◻|\[.\]) ([a-z-]+)/g)].map(([, name]) => name);
  for (const key of keys) press(key);
  await eventually(() => expect(screen()).toContain('exit 0'));
  return { box, offered };
}

describe.skipIf(!hasTmux)('with no pack named, in a terminal', () => {
  test('installs the packs that are picked', async () => {
    const { box, offered } = await pickWith(['Space', 'Down', 'Down', 'Space', 'Enter']);
    const installed = readdirSync(box.path('.claude/hooks')).filter((name) =>
      offered.includes(name),
    );
    expect(installed).toEqual([offered[0], offered[2]]);
  });

  test('Ctrl-C installs nothing', async () => {
    const { box } = await pickWith(['Space', 'C-c']);
    expect(box.exists('.claude')).toBe(false);
  });
});
