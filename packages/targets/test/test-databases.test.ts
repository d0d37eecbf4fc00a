import { createSandbox, type Files } from '@hooks/kit';
import { expect, test } from 'vitest';
import { describeTarget, testDatabasesOf } from '../src/index.ts';

const manifest = '{"scripts":{"test":"vitest run"},"dependencies":{"dotenv":"17"}}';
const env = (host: string, name = 'shop') => `DATABASE_URL=postgres://app:secret@${host}/${name}\n`;

async function reached(files: Files, command = 'npm test') {
  const box = createSandbox({ files: { 'package.json': manifest, ...files } });
  const found = await testDatabasesOf(
    { command, cwd: box.project },
    { env: box.env, projectDir: box.project },
  );
  return found.map(({ target, tier, isMarkedForTests }) => [
    describeTarget(target),
    tier,
    isMarkedForTests,
  ]);
}

test('a project with no database reaches none', async () => {
  expect(await reached({ '.env': 'PORT=1\n' })).toEqual([]);
});

test.for(['npm test', 'node check.js'])('%s finds the database in .env', async (command) => {
  expect(await reached({ '.env': env('prod.example.com') }, command)).toEqual([
    ['prod.example.com/shop (DATABASE_URL in .env)', 'production', false],
  ]);
});

test("the tests' own file marks a remote database", async () => {
  const files = { '.env': env('prod.example.com'), '.env.test': env('ci.example.com') };
  expect(await reached(files, 'dotenv -e .env.test -- npm test')).toEqual([
    ['ci.example.com/shop (DATABASE_URL in .env.test)', 'remote', true],
  ]);
});

test.for([
  ['production', 'production', false],
  ['disposable', 'test', true],
] as const)("guard-migrations' %s option counts without the pack", async ([key, ...expected]) => {
  const options = JSON.stringify({ 'guard-migrations': { [key]: ['*.example.com'] } });
  const [found] = await reached({
    '.env': env('db.example.com'),
    '.claude/hook-packs.json': options,
  });
  expect(found?.slice(1)).toEqual(expected);
});
