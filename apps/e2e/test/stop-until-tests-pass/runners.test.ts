import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Files } from '@hooks/kit';
import { expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { lacks, projectOf, prompt, turn, withOptions, withScripts } from './support.ts';

interface Runner {
  readonly name: string;
  /** A command that succeeds where the runner is installed. */
  readonly needs?: string;
  /** The folder of the checkout that has it installed. */
  readonly modules?: string;
  readonly files: Files;
  /** One pattern for each failure: its name, then its message. */
  readonly failures: readonly RegExp[];
}

const suite = (equal: string) => `
const noise = () => console.log('chatter\\n'.repeat(2000));
describe('cart', () => {
  it('is noisy', noise);
  it('adds up', () => { ${equal}; });
  it('throws', () => { throw new TypeError('no basket'); });
  it('is noisy again', noise);
});
process.on('exit', noise);`;
const EXPECT = suite('expect({ total: 3 }).toEqual({ total: 4 })');
const NODE = {
  'a.test.js': `const { describe, it } = require('node:test');
${suite("require('assert').deepStrictEqual({ total: 3 }, { total: 4 })")}`,
  'b.test.js': "require('./nope.js');",
};
const JS_FAILURES = [/adds up\n[^]*total"?: 4/, /throws\n[^]*no basket/, /b\.test\.[^]*nope\.js/];
const PYTHON = `import pytest
class TestCart:
    def test_adds(self):
        print("chatter\\n" * 2000)
        assert {"total": 3} == {"total": 4}
@pytest.mark.parametrize("x", ["a - b"])
def test_throws(x): raise TypeError("no basket")
def test_setup(missing): pass
`;
const GO = {
  'go.mod': 'module shop\ngo 1.20\n',
  'a_test.go': `package shop
import "testing"
func TestFine(t *testing.T) { t.Log("chatter") }
func TestCart(t *testing.T) { t.Run("adds up", func(t *testing.T) { t.Error("got 3, want 4") }) }
func TestPanic(t *testing.T) { var m map[int]int; m[1] = 2 }`,
  'b/b.go': 'package b\nfunc X() int { return y }\n',
};
const GO_FAILURES = [/TestCart\/adds_up\n.*want 4/, /TestPanic\n.*nil map/, /undefined: y/];

const PHPUNIT = {
  'phpunit.xml':
    '<phpunit cacheResult="false"><testsuite name="a"><directory>tests</directory></testsuite></phpunit>',
};

const RUNNERS: Runner[] = [
  {
    name: 'vitest, told to watch',
    modules: '.',
    files: {
      ...withScripts({ test: 'vitest --globals --maxWorkers=1 --no-cache --watch' }),
      'a.test.js': EXPECT,
      'b.test.js': "import './nope.js';",
    },
    failures: JS_FAILURES,
  },
  {
    name: 'jest, told to watch',
    modules: 'apps/e2e',
    files: { ...NODE, ...withScripts({ test: 'jest --watchAll -i' }), 'a.test.js': EXPECT },
    failures: JS_FAILURES,
  },
  {
    name: 'node:test, told to watch',
    files: { ...NODE, ...withScripts({ test: 'node --test --watch --test-reporter=tap' }) },
    failures: JS_FAILURES,
  },
  {
    name: 'node:test with the spec reporter',
    files: { ...NODE, ...withScripts({ test: 'node --test --test-reporter=spec' }) },
    failures: JS_FAILURES,
  },
  {
    name: 'pnpm',
    needs: 'pnpm --version',
    files: { ...NODE, ...withScripts({ test: 'node --test' }), 'pnpm-lock.yaml': '' },
    failures: JS_FAILURES,
  },
  {
    name: 'make',
    needs: 'make --version',
    files: { ...NODE, Makefile: 'test:\n\tnode --test\n' },
    failures: JS_FAILURES,
  },
  {
    name: 'tsc',
    modules: '.',
    files: { ...withOptions({ checks: ['tsc --noEmit a.ts'] }), 'a.ts': 'total;' },
    failures: [/a\.ts.*Cannot find name 'total'/],
  },
  {
    name: 'pytest',
    needs: 'pytest --version',
    files: { 'tests/test_a.py': PYTHON },
    failures: [
      /test_a\.py::TestCart::test_adds\n[^]*'total': 4/,
      /::test_throws\[a - b\]\n[^]*no basket/,
      /::test_setup\n.*'missing' not found/,
    ],
  },
  {
    name: 'unittest',
    needs: 'python3 --version',
    files: {
      ...withOptions({ checks: ['python3 -m unittest'] }),
      'test_a.py':
        'import unittest\nclass A(unittest.TestCase):\n def test_adds(s): s.assertEqual(3, 4)',
    },
    failures: [/test_adds[^]*3 != 4/],
  },
  { name: 'go test', needs: 'go version', files: GO, failures: GO_FAILURES },
  {
    name: 'go test -v',
    needs: 'go version',
    files: { ...GO, ...withOptions({ checks: ['go test -v ./...'] }) },
    failures: GO_FAILURES,
  },
  {
    name: 'cargo test',
    needs: 'cargo --version',
    files: {
      'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
      'src/lib.rs': '#[test] fn adds() { assert_eq!(3, 4); }',
    },
    failures: [/adds\n[^]*right: `?4/],
  },
  {
    name: 'mocha',
    needs: 'mocha --version',
    files: {
      ...withScripts({ test: 'mocha' }),
      'test/a.js': suite("require('assert').equal(3, 4)"),
    },
    failures: [/cart › adds up\n[^]*3 == 4/, /throws\n[^]*no basket/],
  },
  {
    name: 'bun test',
    needs: 'bun --version',
    files: {
      'package.json': '{}',
      'bun.lock': '',
      'a.test.js': EXPECT,
      'b.test.js': "import './nope.js';",
    },
    failures: JS_FAILURES,
  },
  {
    name: 'deno test',
    needs: 'deno --version',
    files: {
      'deno.json': '{}',
      'a_test.js': "Deno.test('adds up', () => { throw new Error('3 != 4'); });",
      'b_test.js':
        "Deno.test('cart', (t) => t.step('throws', () => { throw new TypeError('no basket'); }));",
    },
    failures: [/adds up.*\n.*3 != 4/, /throws.*\n.*no basket/],
  },
  {
    name: 'rspec',
    needs: 'rspec --version',
    files: {
      'spec/a_spec.rb':
        "describe 'cart' do\nit('adds up') { expect(3).to eq 4 }\nit('throws') { raise 'no basket' }\nend",
    },
    failures: [/cart adds up\n[^]*expected: 4/, /cart throws\n[^]*no basket/],
  },
  {
    name: 'minitest',
    needs: 'ruby -rminitest -e 1',
    files: {
      ...withOptions({ checks: ['ruby a_test.rb'] }),
      'a_test.rb': `require 'minitest/autorun'\nclass CartTest < Minitest::Test
def test_adds; assert_equal 4, 3; end\ndef test_throws; raise 'no basket'; end\nend`,
    },
    failures: [/CartTest#test_adds\n.*Expected: 4/, /CartTest#test_throws\n.*no basket/],
  },
  {
    name: 'phpunit',
    needs: 'phpunit --version',
    files: {
      ...PHPUNIT,
      'tests/CartTest.php': `<?php class CartTest extends PHPUnit\\Framework\\TestCase {
function testAdds() { $this->assertSame(4, 3); }\nfunction testThrows() { throw new Exception('no basket'); } }`,
    },
    failures: [/testAdds\n.*identical to 4/, /testThrows\n.*no basket/],
  },
  {
    name: 'Django',
    needs: '/usr/bin/python3 -c "import django"',
    files: {
      ...withOptions({ checks: ['/usr/bin/python3 -m django test --settings=settings'] }),
      'settings.py': "SECRET_KEY = 'x'\nROOT_URLCONF = 'urls'",
      'urls.py':
        "from django.urls import path\ndef view(request): raise ValueError('no price')\nurlpatterns = [path('', view)]",
      'tests.py': `from django.test import SimpleTestCase\nclass Cart(SimpleTestCase):\n${Array.from({ length: 21 }, (_, index) => ` def test_${index}(s): s.client.get('/')`).join('\n')}`,
    },
    failures: [/^(?![^]*packages)[^]*urls\.py[^]*ValueError: no price\n {2}21 tests fail/],
  },
];

function projectFor({ files, modules }: Pick<Runner, 'files' | 'modules'>) {
  const box = projectOf(files);
  if (modules)
    box.env['PATH'] = `${join(checkout, modules, 'node_modules/.bin')}:${box.env['PATH']}`;
  return box;
}

test.for(RUNNERS)('$name', async (runner, { skip }) => {
  const { needs, failures } = runner;
  skip(needs !== undefined && lacks(needs), `needs ${needs}`);
  const writeAndStop = await prompt(projectFor(runner), 'Fix the failing tests');
  const { model } = await writeAndStop({ 'notes.txt': 'changed' });
  const reported = model.split('\n✗ ').slice(1);
  expect(reported).toHaveLength(failures.length);
  for (const failure of failures) expect(reported).toContainEqual(expect.stringMatching(failure));
  expect(model).not.toMatch(/chatter$[^]*chatter$/m);
  expect(model.length).toBeLessThan(4000);
});

const JS_PAIR = `it('is green', () => require('fs').writeFileSync('../green', ''));
it('adds up (to $4)', () => { throw new Error('3'); });`;
const PAIRS: Omit<Runner, 'failures'>[] = [
  {
    name: 'vitest',
    modules: '.',
    files: { ...withScripts({ test: 'vitest --globals --no-cache' }), 'a.test.js': JS_PAIR },
  },
  {
    name: 'jest',
    modules: 'apps/e2e',
    files: { ...withScripts({ test: 'jest -i' }), 'a.test.js': JS_PAIR },
  },
  {
    name: 'mocha',
    needs: 'mocha --version',
    files: { ...withScripts({ test: 'mocha' }), 'test/a.js': JS_PAIR },
  },
  {
    name: 'bun',
    needs: 'bun --version',
    files: { 'package.json': '{}', 'bun.lock': '', 'a.test.js': JS_PAIR },
  },
  {
    name: 'deno',
    needs: 'deno --version',
    files: {
      'deno.json': '{"tasks": {"test": "deno test -A"}}',
      'a_test.js':
        "Deno.test('is green', () => Deno.writeTextFileSync('../green', ''));\nDeno.test('adds up', () => { throw new Error('3'); });",
    },
  },
  {
    name: 'pytest',
    needs: 'pytest --version',
    files: {
      'test_a.py':
        "def test_green(): open('../green', 'w').close()\ndef test_adds(): assert 3 == 4",
    },
  },
  {
    name: 'rspec',
    needs: 'rspec --version',
    files: {
      'spec/a_spec.rb':
        "describe 'cart' do\nit('is green') { File.write('../green', '') }\nit('adds up') { raise '3' }\nend",
    },
  },
  {
    name: 'phpunit',
    needs: 'phpunit --version',
    files: {
      ...PHPUNIT,
      'tests/CartTest.php': `<?php class CartTest extends PHPUnit\\Framework\\TestCase {
function testGreen() { $this->assertTrue(touch('../green')); }\nfunction testAdds() { $this->assertSame(4, 3); } }`,
    },
  },
];

test.for(PAIRS)(
  '$name: an old failure is known as old, and a red one is retried alone',
  async (runner, { skip }) => {
    skip(runner.needs !== undefined && lacks(runner.needs), `needs ${runner.needs}`);
    const box = projectFor(runner);
    expect(await turn(box, { 'notes.txt': '1' })).toMatchObject({
      model: '',
      user: expect.stringMatching(/already failed.*adds/i),
    });
    const writeAndStop = await prompt(box, 'Fix the failing tests');
    await writeAndStop({ 'notes.txt': '2' });
    rmSync(box.path('../green'));
    expect((await writeAndStop({ 'notes.txt': '3' })).model).toMatch(/attempt 2[^]*✗ .*adds/i);
    expect(box.exists('../green')).toBe(false);
  },
);

test.for([
  ['vitest', '.'],
  ['jest', 'apps/e2e'],
])('%s finding no tests is not red', async ([test, modules]) => {
  const box = projectFor({ files: withScripts({ test }), modules: modules! });
  const { model, user } = await turn(box, { 'notes.txt': 'changed' });
  expect([model, user]).toEqual(['', expect.stringContaining('Found no tests')]);
});
