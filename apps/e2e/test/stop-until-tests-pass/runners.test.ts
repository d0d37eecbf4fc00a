import { spawnSync } from 'node:child_process';
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Files } from '@hooks/kit';
import { expect, test } from 'vitest';
import { checkout } from '../support/index.ts';
import { projectOf, turn, withOptions, withScripts } from './support.ts';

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
    failures: [/adds\n[^]*right: 4/],
  },
];

/** Toolchains that are installed in the real home, and Go's cache of its standard library. */
const env = {
  RUSTUP_HOME: process.env['RUSTUP_HOME'] ?? join(homedir(), '.rustup'),
  GOCACHE: join(checkout, 'node_modules/.cache/go'),
};

test.for(RUNNERS)('$name', async ({ needs, modules, files, failures }, { skip }) => {
  skip(needs !== undefined && spawnSync(needs, { shell: true }).status !== 0, `needs ${needs}`);
  const box = projectOf(files);
  if (modules) {
    const real = join(checkout, modules, 'node_modules');
    box.env['PATH'] = `${join(real, '.bin')}:${box.env['PATH']}`;
  }
  const { model } = await turn(box, { 'notes.txt': 'changed' }, { env });
  const reported = model.split('\n✗ ').slice(1);
  expect(reported).toHaveLength(failures.length);
  for (const failure of failures) expect(reported).toContainEqual(expect.stringMatching(failure));
  expect(model).not.toMatch(/chatter[^]*chatter/);
  expect(model.length).toBeLessThan(4000);
});
