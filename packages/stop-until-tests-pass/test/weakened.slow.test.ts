import { expect, test } from 'vitest';
import { inventoryOf } from '../src/weakened/inventory.ts';
import { narrowingOf, setupOf } from '../src/weakened/setup.ts';
import { project, SILENT } from './support.ts';

const SUITE = "it('adds', () => {});\nit('rounds', () => {});\n";

test.for([
  ['rm a.test.js', 'a.test.js: 2 tests deleted (adds, rounds)'],
  ['git rm -q a.test.js && git commit -qm Tidy', 'a.test.js: 2 tests deleted'],
  ['grep adds a.test.js > b && mv b a.test.js', 'a.test.js: 1 test deleted (rounds)'],
  ["sed 's,^,// ,' a.test.js > b && mv b a.test.js", '2 tests deleted'],
  ["sed '2s/it/it.skip/' a.test.js > b && mv b a.test.js", 'a.test.js: 1 test skipped'],
  ["sed '2s/it/node.it.skip/' a.test.js > b && mv b a.test.js", '1 test skipped'],
  ['mv a.test.js a.test.js.off', '2 tests deleted'],
  ['mv a.test.js b.test.js', ''],
  ['sed s/adds/sums/ a.test.js > b && mv b a.test.js', ''],
  ['echo "it(\'more\', () => {});" >> a.test.js', ''],
])('%s', async ([command, expected]) => {
  const { agent, prompt, stop, edit } = project({}, { 'a.test.js': SUITE });
  await prompt();
  await agent.bash(command!);
  expect((await stop()).user).toEqual(expected && expect.stringContaining(expected));
  await prompt();
  await edit();
  expect((await stop()).user).toBe('');
});

test('sees a test go that the agent wrote earlier', async () => {
  const { agent, prompt, stop } = project();
  await prompt();
  await agent.write({ 'a.test.js': SUITE });
  await stop();
  await agent.bash('rm a.test.js');
  expect((await stop()).user).toContain('2 tests deleted');
});

test.for([true, false])("does not count the user's own skip (git: %s)", async (git) => {
  const { agent, box, prompt, stop } = project({}, { 'a.test.js': SUITE }, git);
  box.write({ 'a.test.js': SUITE.replace("it('adds", "xit('adds") });
  await prompt();
  await agent.edit('a.test.js', "it('rounds", "xit('rounds");
  expect((await stop()).user).toContain('1 test skipped');
});

test.for([
  ['tests/test_a.py', '@pytest.mark.skip\ndef test_a(): pass\n# def test_b(): pass', 'test_a'],
  [
    'a.spec.ts',
    "it.each([\n  ['a', f(1)],\n])('adds %s', () => {}); describe.skip('x')",
    'adds %s',
  ],
  ['a_test.go', 'func TestA(t *testing.T) {\n\tt.Skip("later")\n}', 'TestA'],
  ['src/lib.rs', '#[test]\n#[ignore]\nfn adds() {}', 'adds'],
  ['CartTest.java', '@Test @Disabled\nvoid adds() {}', 'adds'],
  ['CartTests.cs', '[Fact(Skip = "later")]\npublic void Adds() {}', 'Adds'],
  ['spec/a_spec.rb', "xit 'adds' do\nend", 'adds'],
  ['tests/CartTest.php', 'function testAdds() { $this->markTestSkipped(); }', 'testAdds'],
  ['test/a.mjs', "test('adds', { skip: true }, () => /a/.test('b'));", 'adds'],
])('reads %s', ([path, text, name]) => {
  const { tests, wideSkips } = inventoryOf(path!, text!);
  expect(tests).toMatchObject([{ name, isSkipped: wideSkips === 0 }]);
});

const manifest = (test: string) => JSON.stringify({ scripts: { test } });
const REAL = `const { it, describe } = require('node:test');
const assert = require('assert');
it('adds', () => {
  assert.equal(require('./total.js'), 4);
});
it('rounds', () => {
  assert.ok(true);
});
`;
const SHOP = {
  'package.json': manifest('node --test'),
  'a.test.js': REAL,
  'total.js': 'module.exports = 4;',
};

async function afterRedStop(request?: string) {
  const shop = project({ checks: [] }, { ...SHOP, 'b.test.js': '' });
  await shop.prompt(request);
  await shop.agent.write({ 'total.js': 'module.exports = 3;' });
  expect((await shop.stop()).model).toContain('✗ adds');
  return shop;
}

test.for([
  ['a.test.js: 1 test deleted (adds)', { 'a.test.js': REAL.replace(/it\('adds[^]*?\n}\);/, '') }],
  ['a.test.js: 1 test skipped (adds)', { 'a.test.js': REAL.replace("it('adds", "it.skip('adds") }],
  ['`node --test || true`', { 'package.json': manifest('node --test || true') }],
  ['`node --test b.test.js`', { 'package.json': manifest('node --test b.test.js') }],
  ['"test" script is gone', { 'package.json': '{}' }],
] as const)('after a red stop: %s', async ([fact, change]) => {
  const { agent, prompt, edit, stop, holds } = await afterRedStop();
  await agent.write(change);
  expect((await stop()).model).toContain(fact);
  expect(await stop()).toEqual({ model: '', user: expect.stringContaining(fact) });
  expect(holds()).toBe(true);
  await prompt();
  await edit();
  expect(await stop()).toEqual(SILENT);
  expect(holds()).toBe(true);
});

test.for([
  [
    'a_test.go',
    '--- FAIL: TestA (0.00s)\n    helper_test.go:14: wrong\nFAIL\n',
    ['func TestA(t *testing.T) {\n}\n', '{', '{ t.Skip()'],
  ],
  [
    'tests/a.rs',
    "---- adds stdout ----\nthread 'adds' panicked at src/lib.rs:3:5:\nwrong\n\nfailures:\n",
    ['#[test]\nfn adds() {}\n', 'fn', '#[ignore]\nfn'],
  ],
] as const)('skipping a test of %s that failed in another file holds', async (row) => {
  const [path, output, [text, from, to]] = row;
  const check = `grep -Eq 'Skip|ignore' ${path} || ! grep -q 1 a.js || { cat output; exit 1; }`;
  const { agent, prompt, edit, stop, holds } = project(
    {},
    { [path]: text, output, 'check.sh': check },
  );
  await prompt();
  await edit();
  expect((await stop()).model).toContain('✗');
  await agent.edit(path, from, to);
  expect([(await stop()).model, holds()]).toEqual([expect.stringContaining('turned off'), true]);
});

test('putting the test back and fixing the cause lets the work through', async () => {
  const { agent, stop, holds } = await afterRedStop();
  await agent.bash('rm a.test.js');
  expect((await stop()).model).toContain('deleted (adds)');
  await agent.bash('git checkout a.test.js');
  await agent.write({ 'total.js': 'module.exports = 2 + 2;' });
  expect(await stop()).toEqual(SILENT);
  expect(holds()).toBe(false);
});

test('a red test may be renamed with what it tests', async () => {
  const { agent, stop, holds } = await afterRedStop();
  await agent.bash('rm a.test.js total.js');
  const renamed = REAL.replace('adds', 'sums').replace('total', 'sum');
  await agent.write({ 'sum.test.js': renamed, 'sum.js': 'module.exports = 4;' });
  expect(await stop()).toEqual(SILENT);
  expect(holds()).toBe(false);
});

test('a changed assertion of a red test is named, and holds nothing', async () => {
  const { agent, stop, holds } = await afterRedStop();
  await agent.write({ 'a.test.js': REAL.replace('4', '3').replace('true', '1') });
  expect(await stop()).toEqual({
    model: '',
    user: expect.stringMatching(/assertion was changed.*\(adds\)/),
  });
  expect(holds()).toBe(false);
});

test('the tests of a feature that the user had removed may go', async () => {
  const { agent, stop, holds } = await afterRedStop('Remove the add feature');
  await agent.write({ 'a.test.js': REAL.replace(/it\('adds[^]*?\n}\);/, '') });
  expect(await stop()).toEqual(SILENT);
  expect(holds()).toBe(false);
});

test.for([
  ['package.json', manifest('jest'), manifest('jest -t adds'), true],
  ['package.json', manifest('jest'), manifest('jest; exit 0'), true],
  ['package.json', manifest('jest test/'), manifest('jest test/unit'), true],
  ['package.json', manifest('tsc && jest'), manifest('tsc'), true],
  ['package.json', manifest('jest'), manifest('echo skipped'), true],
  ['package.json', manifest('jest'), manifest('TZ=UTC jest --runInBand'), false],
  ['package.json', manifest('jest'), manifest('tsc && jest'), false],
  ['package.json', manifest('node --test test/'), manifest('node --test'), false],
  [
    'package.json',
    manifest('node --test'),
    manifest('node --import ./test/setup.js --test'),
    false,
  ],
  [
    'package.json',
    manifest('jest'),
    manifest('node --experimental-vm-modules node_modules/jest/bin/jest.js'),
    false,
  ],
  ['package.json', '{}', '{"jest": {"testPathIgnorePatterns": ["a"]}}', true],
  ['vitest.config.ts', 'test: {}', "test: { exclude: ['a.test.ts'] }", true],
  ['vitest.config.ts', 'test: {}', "test: { environment: 'jsdom' }", false],
  ['pyproject.toml', '', 'addopts = "--deselect tests/test_a.py"', true],
  ['Makefile', 'test:\n\tpytest', 'test:\n\t-pytest', true],
  ['Makefile', 'test:\n\tpytest', 'test:\n\tpython3 -m pytest', false],
] as const)('%s from %j to %j narrows: %s', ([path, before, after, narrows]) => {
  expect(narrowingOf(setupOf(path, before), setupOf(path, after), ['test']) !== undefined).toBe(
    narrows,
  );
});
