import { existsSync, mkdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createSandbox } from '@hooks/kit';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findCheckout } from '../git/checkout.ts';
import { gitOutput } from '../git/run.ts';
import { runShell } from '../process/run.ts';
import { withPrivateCheckout } from './private-checkout.ts';

function project(files) {
  const box = createSandbox({ git: true, files, name: 'my shop' });
  for (const [name, value] of Object.entries(box.env)) vi.stubEnv(name, value);
  onTestFinished(() => void vi.unstubAllEnvs());
  const use = (plan, work) =>
    withPrivateCheckout(
      findCheckout(box.project),
      { purpose: 'test', commit: box.git('rev-parse', 'HEAD'), ...plan },
      work,
    );
  return { box, use };
}
const read = (root, path) => readFileSync(join(root, path), 'utf8');

test('it holds the commit, the overlay and the dependencies, and is reset for the next use', async () => {
  const { box, use } = project({ a: '1', b: '1', same: '1', '.gitignore': 'node_modules/\ndist' });
  box.write({ a: 'live', mine: 'x', 'node_modules/dep/index.js': 'dep', 'dist/out': 'x' });
  const files = [
    { path: 'a', content: '2' },
    { path: 'b', content: undefined },
    { path: 'new/c', content: Buffer.from('3') },
  ];
  const inode = await use({ files }, async ({ root, missing, linksBack, env }) => {
    expect(await gitOutput(root, ['status', '--short'])).toBe('M  a\nD  b\nA  new/c');
    expect([read(root, 'a'), read(root, 'node_modules/dep/index.js')]).toEqual(['2', 'dep']);
    expect([missing, linksBack()]).toEqual([['dist'], []]);
    const mess = 'git stash -q && git tag t && echo x > junk && git clean -fdxq -e junk';
    expect((await runShell(`${mess} && touch .git/index.lock`, { cwd: root, env })).ok).toBe(true);
    return statSync(join(root, 'same')).ctimeMs;
  });
  await use({}, async ({ root }) => {
    expect(await gitOutput(root, ['status', '--short', '--branch'])).toBe('## main');
    expect(statSync(join(root, 'same')).ctimeMs).toBe(inode);
    writeFileSync(join(root, '.git/index'), 'damaged');
  });
  await use({}, async ({ root }) => expect(read(root, 'a')).toBe('1'));
  expect(box.git('for-each-ref', '--format=%(refname)')).toBe('refs/heads/main');
  expect([box.read('a'), box.read('node_modules/dep/index.js')]).toEqual(['live', 'dep']);
});

test("settings that depend on the live folder's place apply", async () => {
  const { box, use } = project({ a: '1' });
  writeFileSync(join(box.home, 'work.conf'), '[user]\nname = "A \\"B\\" \\\\ #C"\n');
  box.git('config', '--global', 'includeIf.gitdir:~/work/.path', '~/work.conf');
  const name = await use({}, ({ root }) => gitOutput(root, ['config', 'user.name']));
  expect(name).toBe('A "B" \\ #C');
});

test('an overlay never writes through a link', async () => {
  const { box, use } = project({ 'real/file': 'live' });
  symlinkSync(box.path('real'), box.path('link'));
  box.git('add', '-A');
  box.git('commit', '-qm', 'Link');
  await use({ files: [{ path: 'link/file', content: 'other' }] }, async ({ root }) =>
    expect(read(root, 'link/file')).toBe('other'),
  );
  expect(box.read('real/file')).toBe('live');
});

test('workspace links and editable installs are found', async () => {
  const { box, use } = project({ 'packages/a/i.js': '', 'src/x.py': '', '.gitignore': 'node_*' });
  box.write({
    'node_modules/.pnpm/dep/i.js': '',
    '.venv/.gitignore': '*',
    '.venv/lib/python3.12/site-packages/__editable__.x.pth': `${box.path('src')}\n`,
  });
  mkdirSync(box.path('node_modules/@shop'));
  symlinkSync('../../packages/a', box.path('node_modules/@shop/a'));
  symlinkSync('.pnpm/dep', box.path('node_modules/dep'));
  await use({}, async ({ root, linksBack }) => {
    expect(existsSync(join(root, '.venv/lib/python3.12'))).toBe(true);
    expect(linksBack()).toEqual(['packages/a', 'src']);
  });
});
