import { expect, test } from 'vitest';
import { bash } from '../support/index.ts';
import { dayIn } from './days-support.ts';
import { monorepo, plainFolder, service } from './projects.ts';

const SLOW = { timeout: 600_000 };
const like = (pattern: RegExp) => expect.stringMatching(pattern);
const RED = like(/^Stop model: The work is not finished .*attempt 1 /);
const COMMITTED = like(/^Stop user: smart-commit: \w+ feat: do the work$/);

test('a day in a monorepo with a Vue app', SLOW, async () => {
  const box = monorepo();
  const { turn, read, write, edit, meanwhile, subagent } = await dayIn(box);
  const cart = 'packages/cart/src/cart.js';
  const mine = '# Shop\n\n*   mine\n';

  expect(
    await turn('Add tax. Keep amounts in cents.', [
      bash('git status --short && grep -rn total packages/cart/src | head'),
      read(cart),
      edit(cart, 'a + b, 0', 'a+b,1'),
      write('apps/web/src/Tax.vue', '<script setup>\nconst rate="20"\n</script>\n'),
      meanwhile({ 'README.md': mine }, bash('node scripts/codegen.js && cd apps/web')),
      'Done.',
      bash('git add :/apps/web/src/routes.js'),
      edit(cart, 'a + b, 1', 'b+a,0'),
    ]),
  ).toEqual([
    like(/^Stop model: 1 file changed.*\n +apps.web.src.routes.js\n[^]*attempt 1 /),
    COMMITTED,
  ]);
  expect(box.git('show', 'HEAD:apps/web/src/Tax.vue')).toContain("const rate = '20';");
  expect(box.git('show', 'HEAD:apps/web/src/routes.js')).toContain("['/', '/cart'];");
  expect(box.git('show', `HEAD:${cart}`)).toContain('b + a, 0');

  expect(await turn('/compact')).toEqual([like(/^SessionStart model: [^]*Keep amounts in cents/)]);

  expect(
    await turn('Document it on a new branch, and push.', [
      bash('git switch -qc docs/tax && mkdir scratch && echo "let  x" > scratch/try.js'),
      subagent('Write the page.'),
      write('docs/tax.md', '# Tax\n*   cents\n'),
      'Written.',
      bash('rm -rf scratch apps/web/dist'),
      bash('git add docs && git commit -qm "docs: explain tax" && git push -qu origin HEAD'),
    ]),
  ).toEqual([]);
  expect(box.git('show', 'origin/docs/tax:docs/tax.md')).toBe('# Tax\n\n- cents');
  expect(box.exists('scratch')).toBe(false);
  expect(box.read('README.md')).toBe(mine);
  expect(box.git('status', '--short')).toBe(' M README.md\n?? .claude/');
});

test('a day in a Python service', SLOW, async () => {
  const box = service();
  box.write({
    '.claude/hook-packs.json': '{ "stop-until-tests-pass": { "checks": ["make test"] } }',
  });
  const { turn, write, edit } = await dayIn(box);
  const migration = 'migrations/versions/0002_due.py';

  expect(
    await turn('Add due dates.', [
      bash('cut -d= -f1 .env && make clean'),
      write(migration, 'revision = "0002"\n'),
      edit(migration, '"0002"', '"0002"\ndown_revision = "0001"'),
      bash("perl -pi -e 's/sum/len/' app/invoice.py"),
      'Done.',
      bash("perl -pi -e 's/len/0 + sum/' app/invoice.py"),
    ]),
  ).toEqual([RED, COMMITTED]);
  expect(box.git('diff', '--name-only', 'main')).toBe(`app/invoice.py\n${migration}`);

  box.write({ 'todo.txt': 'Mine.\n' });
  expect(
    await turn('Tidy up, and push.', [
      bash('git stash -u'),
      bash('git push -q && git stash pop -q'),
    ]),
  ).toEqual([]);
  expect(box.git('status', '-sb')).toBe(
    '## feat/due-dates...origin/feat/due-dates\n?? .claude/\n?? todo.txt',
  );
});

test('a day in a folder without git', SLOW, async () => {
  const box = plainFolder();
  const { turn, installer, write, meanwhile } = await dayIn(box);

  const notices = await turn('Draw the chart.', [
    bash('mkdir work && cp data/*.csv work && node sum.js > out/summary.json'),
    write('chart.js', "const title='Sales'"),
    meanwhile({ 'notes.md': '*   mine\n' }, 'Done.'),
  ]);
  expect(notices).toEqual([like(/^Stop user: .*no tests to run.*\nsmart-commit: .*not in git/)]);
  expect(box.read('chart.js')).toBe('const title = "Sales";\n');

  expect(
    await turn('Clear up. No, bring the report back.', [
      bash('rm -rf work && rm report.md'),
      bash('node .claude/hooks/guard-rm/hook.cjs undo report.md'),
    ]),
  ).toEqual([]);
  expect(box.exists('work')).toBe(false);
  expect(box.read('report.md')).toBe('# Report\n');
  expect(box.read('notes.md')).toBe('*   mine\n');
  expect(await installer('run', 'audit-log', 'show')).toMatch(/ran +Bash +rm -rf work/);
});
