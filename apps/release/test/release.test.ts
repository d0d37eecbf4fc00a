import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox, runProgram } from '@hooks/kit';
import { expect, test } from 'vitest';

const root = join(import.meta.dirname, '../../..');
const manifests = [
  ...readdirSync(join(root, 'packages')).map((name) => `packages/${name}`),
  'apps/install',
].map((dir) => `${dir}/package.json`);

async function releasedBy(changed: string) {
  const copied = [...manifests, 'package.json', 'pnpm-workspace.yaml', '.changeset/config.json'];
  const files = Object.fromEntries(
    copied.map((file) => [file, readFileSync(join(root, file), 'utf8')]),
  );
  const box = createSandbox({
    git: true,
    files: { ...files, '.changeset/fix.md': `---\n'${changed}': patch\n---\n\nA fix.\n` },
  });
  for (const argv of [
    [join(root, 'apps/release/dist/release-bundlers.js')],
    [join(root, 'node_modules/@changesets/cli/bin.js'), 'version'],
  ]) {
    expect(await runProgram(box, [process.execPath, ...argv])).toMatchObject({ exitCode: 0 });
  }
  const versionOf = (text: string) => JSON.parse(text).version;
  return manifests
    .filter((file) => versionOf(box.read(file)) !== versionOf(files[file]!))
    .map((file) => file.split('/')[1]);
}

test('a change to a library releases all that carry the libraries, and no library that does not', async () => {
  const released = await releasedBy('@hooks/targets');
  expect(released).toEqual(
    expect.arrayContaining(['targets', 'kit', 'guard-rm', 'notify-idle', 'install']),
  );
  expect(released).not.toContain('core');
});

test('a change to one pack releases it and the installer', async () => {
  expect(await releasedBy('@hooks/notify-idle')).toEqual(['notify-idle', 'install']);
});
