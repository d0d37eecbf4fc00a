import { toldToModel } from '@hooks/kit';
import { expect, test } from 'vitest';
import { bash, claude } from '../support/index.ts';
import { project, run } from './project.ts';

test('`rm -rf src` is stopped and the model is told why, while `rm -rf dist` runs', async () => {
  const box = project();
  const { requests } = await claude(box, { turns: [bash('rm -rf src'), bash('rm -rf dist')] });
  expect([box.read('src/cart.ts'), box.read('src/checkout.ts')]).toEqual(['cart', 'not in git']);
  expect(requests.map(toldToModel).join('\n')).toContain(
    'This would delete src/: 2 files, 1 of them not in git (src/checkout.ts).',
  );
  expect(box.exists('dist')).toBe(false);
});

test('a refusal holds', async () => {
  const box = project();
  const { requests } = await claude(box, { turns: [bash('bash -c "rm -rf .git"')] });
  expect(box.exists('.git/HEAD')).toBe(true);
  expect(requests.map(toldToModel).join('\n')).toContain("the project's git history");
});

test('undo restores the loss that happened, and not the later one that was refused', async () => {
  const box = project();
  await claude(box, { turns: [bash('rm notes.txt'), bash('git clean -f src')] });
  expect(box.exists('notes.txt')).toBe(false);
  box.write({ 'src/checkout.ts': 'edited since' });
  expect(await run(box, 'undo')).toMatchObject({ exitCode: 0, stderr: '' });
  expect([box.read('notes.txt'), box.read('src/checkout.ts')]).toEqual(['notes', 'edited since']);
});

test('an unattended run goes through, and can be undone', async () => {
  const box = project();
  box.write({ '.claude/hook-packs.json': JSON.stringify({ 'guard-rm': { recoverable: 'pass' } }) });
  await claude(box, { turns: [bash('rm -rf src')] });
  expect(box.exists('src')).toBe(false);
  await run(box, 'undo');
  expect([box.read('src/cart.ts'), box.read('src/checkout.ts')]).toEqual(['cart', 'not in git']);
});

test('the agent may delete its own scratch folders, unless it moved work there', async () => {
  const box = project();
  await claude(box, {
    turns: [
      { tool: 'Write', input: { file_path: box.path('written/try.js'), content: '1' } },
      bash('mkdir made old && echo 1 > made/try.js'),
      bash('mv notes.txt old/'),
      bash('rm -rf made'),
      bash('rm -rf old'),
      bash('rm -rf written'),
    ],
  });
  expect(['written', 'made', 'old/notes.txt'].map(box.exists)).toEqual([false, false, true]);
});
