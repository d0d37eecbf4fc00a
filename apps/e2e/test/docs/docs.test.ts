import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createSandbox, installPack, toldToModel } from '@hooks/kit';
import { buildPack } from '@hooks/kit/build';
import { describePack } from '@hooks/setup';
import { expect, test } from 'vitest';
import { CLI, PACKS, type } from '../install/support.ts';
import { bash, checkout, claude, packageDir } from '../support/index.ts';

const pages = execFileSync('git', ['ls-files', '*.md'], { cwd: checkout, encoding: 'utf8' })
  .split('\n')
  .filter(Boolean);
const textOf = (page: string) => readFileSync(join(checkout, page), 'utf8');
const blocksOf = (page: string, language: string) =>
  [...textOf(page).matchAll(new RegExp(`^ *\`\`\`${language}\n([^]*?)\`\`\``, 'gm'))].map(
    ([, code]) => code!,
  );

const examples = pages.flatMap((page) =>
  blocksOf(page, 'json').flatMap((code) =>
    Object.keys(JSON.parse(code))
      .filter((key) => PACKS.includes(key))
      .map((pack) => [page, pack, code] as const),
  ),
);

test('the docs have an options example for every pack', () => {
  expect([...new Set(examples.map(([, pack]) => pack))].sort()).toEqual(PACKS);
});

test.for(examples)('%s: the options example for %s is valid', async ([, pack, code]) => {
  const box = createSandbox({ files: { '.claude/hook-packs.local.json': code } });
  expect((await describePack(join(packageDir(pack), 'dist/hook'), box.project)).problems).toEqual(
    [],
  );
});

test.for(pages)('%s: every relative link leads to a file', (page) => {
  const links = [...textOf(page).matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, link]) => link!);
  expect(links.filter((link) => !existsSync(join(checkout, dirname(page), link)))).toEqual([]);
});

// The first of them also runs word for word, from a fresh clone, in from-source.test.ts.
test.for(['README.md', 'README.zh-CN.md'])("%s: the installer's commands run", async (page) => {
  const commands = blocksOf(page, 'sh').flatMap(
    (code) => code.match(/^npx -y \.\.\/hooks .*/gm) ?? [],
  );
  expect(commands.length).toBeGreaterThan(3);
  const box = createSandbox({ git: true, files: { 'src/cart.ts': '' } });
  for (const command of commands)
    await type(box, command.replace('npx -y ../hooks', `node "${CLI}"`));
});

test("the guide's example loads a project's environment in the real client", async () => {
  const [source] = blocksOf('docs/writing-a-pack.md', 'ts');
  const manifest = JSON.stringify({ name: 'project-env', version: '1.0.0', type: 'module' });
  const pack = createSandbox({ files: { 'package.json': manifest, 'src/index.ts': source! } });
  symlinkSync(join(checkout, 'apps/e2e/node_modules'), pack.path('node_modules'));
  await buildPack(pack.project);

  const box = createSandbox({
    files: { '.env.development': `\ufeffGREETING="it's $(touch ran)"\r\n` },
  });
  installPack(box, pack.project);
  const { requests } = await claude(box, { turns: [bash('printenv GREETING')] });
  expect(requests.map(toldToModel).join('\n')).toContain("it's $(touch ran)");
  expect(box.exists('ran')).toBe(false);
});
