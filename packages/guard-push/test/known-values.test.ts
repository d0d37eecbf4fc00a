import { execFileSync } from 'node:child_process';
import { createSandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import { commit, project, reasonFor, TOKEN } from './support.ts';

const VALUE = ['0f1e2d3c', '4b5a6978', '8796a5b4'].join('');
const SHIP = 'git add -A && git commit -m Change && git push';

function withEnv(files = {}) {
  const box = project({ '.gitignore': '.env\n', ...files });
  box.write({ '.env': `MODEL_KEY=${VALUE}\nSITE_URL=https://shop.test\n` });
  return box;
}

test('a value from .env is stopped in any file, committed or about to be', async () => {
  const box = withEnv();
  box.write({ 'docs/site.md': 'See https://shop.test\n' });
  expect(await reasonFor(box, SHIP)).toBeUndefined();
  expect(await reasonFor(box, `cp .env settings.txt && ${SHIP}`)).toContain('settings.txt:1');
  commit(box, { 'docs/calls.md': `# Calls\nUse ${VALUE}.\n` });
  const reason = await reasonFor(box, 'git push');
  expect(reason).toContain('docs/calls.md:2 (the value of MODEL_KEY from .env)');
  expect(reason).not.toContain(VALUE);
});

test('an example excuses a random value only once the remote has it', async () => {
  const example = { '.env.example': `MODEL_KEY=${VALUE}\n` };
  const leaking = withEnv();
  commit(leaking, example);
  expect(await reasonFor(leaking, 'git push')).toContain('.env.example:1');
  const shared = withEnv(example);
  commit(shared, { 'README.md': VALUE });
  expect(await reasonFor(shared, 'git push')).toBeUndefined();
});

test.for(['tar.gz', 'zip'])('a value is found in a %s, whatever its name', async (format) => {
  const box = withEnv();
  const other = createSandbox({ git: true, files: { '.env': box.read('.env').repeat(9) } });
  const archive = execFileSync('git', ['archive', `--format=${format}`, 'HEAD'], {
    cwd: other.project,
  });
  expect(archive.includes(VALUE)).toBe(false);
  box.write({ 'backup.bin': archive });
  const found = 'backup.bin (an archive with the value of MODEL_KEY from .env)';
  expect(await reasonFor(box, SHIP)).toContain(found);
  commit(box, { 'backup.bin': archive });
  box.git('rm', '-q', 'backup.bin');
  box.git('commit', '-qm', 'Remove');
  expect(await reasonFor(box, 'git push')).toContain(found);
});

test('gh repo create --push is scanned for the whole history', async () => {
  const create = 'gh repo create shop --public --source=. --push';
  expect(await reasonFor(withEnv(), create)).toBeUndefined();
  const box = withEnv({ 'old.js': TOKEN });
  expect(await reasonFor(box, create)).toContain('old.js:1 (a GitHub token)');
  expect(await reasonFor(box, create.replace(' --push', ''))).toBeUndefined();
  const fresh = createSandbox({ files: { 'secrets.yaml': 'smtp_password: hunter\n' } });
  const start = `git init && git add . && git commit -m Start && ${create}`;
  expect(await reasonFor(fresh, start)).toContain('secrets.yaml (a secret file)');
});

test('a gist is scanned, from files or from its input', async () => {
  const box = withEnv({ 'debug.log': `sent ${VALUE}\n` });
  expect(await reasonFor(box, 'gh gist create -d Log debug.log')).toContain('debug.log:1');
  expect(await reasonFor(box, 'tail debug.log | gh gist create')).toContain('its input:1');
  expect(await reasonFor(box, 'gh gist create README.md')).toBeUndefined();
});
