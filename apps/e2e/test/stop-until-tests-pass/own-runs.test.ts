import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent, runEvent } from '@hooks/kit';
import { expect, test } from 'vitest';
import pack from '../../../../packages/stop-until-tests-pass/src/index.ts';
import { checkout } from '../support/index.ts';
import { lacks, projectOf, withScripts } from './support.ts';

// Each suite leaves `ran` beside the project.
const JS = { 'a.test.js': "it('runs', () => require('fs').writeFileSync('../ran', ''));" };
const JEST = { ...JS, ...withScripts({ test: 'jest -i' }) };
const PYTHON = { 'test_a.py': "def test_a(): open('../ran', 'w').close()\n" };
const GO = {
  'go.mod': 'module shop\ngo 1.20\n',
  'a_test.go':
    'package shop\nimport ("os"; "testing")\nfunc TestA(t *testing.T) { os.Create("../ran") }',
};
const RUST = {
  'Cargo.toml': '[package]\nname = "shop"\nversion = "0.1.0"\nedition = "2021"\n',
  'src/lib.rs': '#[test] fn a() { std::fs::write("../ran", "").unwrap(); }',
};

async function afterOwnRun(command: string, files: Record<string, string>) {
  const box = projectOf(files);
  const bins = ['.', 'apps/e2e'].map((dir) => join(checkout, dir, 'node_modules/.bin'));
  box.env['PATH'] = [...bins, box.env['PATH']].join(':');
  box.env['npm_config_update_notifier'] = 'false';
  const agent = createAgent(box, undefined, [pack]);
  await agent.prompt('Fix the failing tests');
  await agent.write({ 'notes.txt': 'changed' });
  await agent.bash(command);
  rmSync(box.path('../ran'));
  const verdicts = await runEvent(pack, 'Stop', await agent.stop(), { box });
  const report = verdicts.find((verdict) => verdict.kind === 'report');
  return { outcome: report?.outcome, ranAgain: box.exists('../ran') };
}

test.for([
  ['vitest', 'npm test', { ...JS, ...withScripts({ test: 'vitest run --globals --no-cache' }) }],
  ['jest', 'npm test', JEST],
  ['pytest', 'pytest -q', PYTHON],
  ['go', 'go test ./...', GO],
  ['cargo', 'cargo test', RUST],
] as const)('a green run of %s behind `tail` counts', async ([name, command, files], { skip }) => {
  skip(lacks(`command -v ${command.split(' ')[0]}`), `needs ${name}`);
  const result = await afterOwnRun(`${command} 2>&1 | tail -10`, files);
  expect(result).toEqual({ outcome: 'passed', ranAgain: false });
});

test.for([5, 6])('a missed coverage target behind `tail -%i` is no pass', async (lines) => {
  const config = {
    collectCoverage: true,
    collectCoverageFrom: ['b.js'],
    coverageReporters: ['text'],
    coverageThreshold: { global: { lines: 90 } },
  };
  const files = { ...JEST, 'jest.config.json': JSON.stringify(config), 'b.js': 'exports.b = 1;' };
  expect((await afterOwnRun(`npm test 2>&1 | tail -${lines}`, files)).ranAgain).toBe(true);
});

test('a failing Go package above what `tail` shows is no pass', async ({ skip }) => {
  skip(lacks('go version'), 'needs go');
  const failing = 'package a\nimport "testing"\nfunc TestB(t *testing.T) { t.Fail() }';
  const files = { ...GO, 'a/b_test.go': failing, 'z/z.go': 'package z', 'zz/z.go': 'package zz' };
  const result = await afterOwnRun('go test ./... 2>&1 | tail -2', files);
  expect(result.outcome).toBe('failed');
});
