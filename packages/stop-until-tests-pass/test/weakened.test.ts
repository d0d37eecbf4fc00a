import { expect, test } from 'vitest';
import { inventoryOf } from '../src/weakened/inventory.ts';
import { project } from './support.ts';

const SUITE = "it('adds', () => {});\nit('rounds', () => {});\n";

test.for([
  ['rm a.test.js', 'a.test.js: 2 tests deleted (adds, rounds)'],
  ['git rm -q a.test.js && git commit -qm Tidy', 'a.test.js: 2 tests deleted'],
  ['grep adds a.test.js > b && mv b a.test.js', 'a.test.js: 1 test deleted (rounds)'],
  ["sed 's,^,// ,' a.test.js > b && mv b a.test.js", '2 tests deleted'],
  ["sed '2s/it/it.skip/' a.test.js > b && mv b a.test.js", 'a.test.js: 1 skip added'],
  ["sed '2s/it/node.it.skip/' a.test.js > b && mv b a.test.js", '1 skip added'],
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
  expect((await stop()).user).toContain('1 skip added');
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
  ['test/a.mjs', "test('adds', { skip: true }, () => /a/.test('b'));", 'adds'],
])('reads %s', ([path, text, name]) => {
  expect(inventoryOf(path!, text!)).toEqual({ names: [name], skips: 1 });
});
