// Real input, damaged at random. A reader may give up and say why, but may not trip over a bug.
import { readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { createAgent, createSandbox, runCommand, runEvent, type Fields } from '@hooks/kit';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parsePatch } from '../../../../packages/repo/src/git/patch.ts';
import { FailureReader } from '../../../../packages/stop-until-tests-pass/src/failures/reader.ts';
import { packageDir } from '../support/index.ts';
import {
  BUG,
  effort,
  filesIn,
  manifests,
  seed,
  shop,
  sourceOf,
  stateOf,
} from './faults-support.ts';

const INSERTS = [
  ...String.raw`" ' ${'` ${'} $( $(( ( ) [ ] { } < > <<E \ ; & | # /* -- $$ : = , . * ? % @ - -1 1e999 ... => <% {{ &a *a constructor __proto__ toString é 😀`.split(
    ' ',
  ),
  ...'| |\n|\r\n|\t|\0|\ufeff|\u001b[31m'.split('|'),
];

type Edit = [at: number, length: number, insert: string];
const edits = fc.array(
  fc.tuple(fc.nat(), fc.constantFrom(0, 0, 1, 3, 20, 1e9), fc.constantFrom(...INSERTS)),
  { minLength: 1, maxLength: 3 },
);
const damage = (text: string, list: Edit[]) =>
  list.reduce((rest, [place, length, insert]) => {
    const at = place % (rest.length + 1);
    return rest.slice(0, at) + insert + rest.slice(at + length);
  }, text);

function sampled<Item>(items: Item[], runs: number) {
  const cases = fc.tuple(fc.constantFrom(...items), edits, fc.nat());
  return fc.sample(fc.noBias(cases), { seed, numRuns: runs * effort });
}

const fixture = (pack: string, name: string) =>
  readFileSync(join(packageDir(pack), 'test/fixtures', name), 'utf8');
const casesOf = (pack: string) =>
  fixture(pack, 'cases.jsonl')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
const bugsIn = (verdicts: readonly { text: string }[], input: unknown) =>
  verdicts.filter(({ text }) => BUG.test(text)).map(({ text }) => [text, input]);

test.for(manifests.filter(({ guard }) => guard))('$name: commands', async ({ name }) => {
  const [pack, box, bugs] = [await sourceOf(name), shop(), [] as unknown[]];
  const calls = [
    ...casesOf('guard-rm'),
    ...casesOf('guard-migrations').map(({ tool, input }) => ({ tool, ...input })),
    { tool: 'Bash', command: 'git -c push.default=matching push -fu origin +HEAD:refs/heads/main' },
    { tool: 'Bash', command: 'grep -r --include="*.env" KEY . | tee .git/config' },
  ].filter(({ command }) => command);
  for (const [{ tool, command }, list] of sampled(calls, 300)) {
    const fields = { tool_name: tool, tool_input: { command: damage(command, list) } };
    bugs.push(...bugsIn(await runEvent(pack, 'PreToolUse', fields, { box }), fields));
  }
  expect(bugs).toEqual([]);
});

test('guard-migrations: configuration, scripts, Makefiles, SQL and .env files', async () => {
  const [pack, bugs] = [await sourceOf('guard-migrations'), [] as unknown[]];
  const cases = casesOf('guard-migrations').filter(
    ({ input, files }) => input.command && Object.keys(files).length > 0,
  );
  for (const [{ files, env, tool, input }, list, pick] of sampled(cases, 300)) {
    const names = Object.keys(files);
    const name = names[pick % names.length]!;
    const box = createSandbox({ files: { ...files, [name]: damage(files[name], list) } });
    Object.assign(box.env, env);
    const fields = { tool_name: tool, tool_input: input };
    const verdicts = await runEvent(pack, 'PreToolUse', fields, { box });
    bugs.push(...bugsIn(verdicts, [input.command, name, box.read(name)]));
    box.remove();
  }
  expect(bugs).toEqual([]);
});

/** Each line stays JSON, with about one value in twenty of another type. */
function retyped(lines: string, from: number): string {
  let count = from;
  const junk = [null, 7, 'x', [], [null], {}];
  const retype = (key: string, value: unknown) =>
    key && ++count % 19 === 0 ? junk[(count / 19) % junk.length] : value;
  return lines.replace(/.+/g, (line) => JSON.stringify(JSON.parse(line, retype)));
}

test.for(['reinject-context-on-compact', 'audit-log', 'notify-idle', 'smart-commit'])(
  '%s: transcripts',
  async (name) => {
    const [pack, box, bugs] = [await sourceOf(name), shop(), [] as unknown[]];
    const real = fixture('core', 'payloads/transcript.tasks-edit-compact.jsonl');
    for (const [index, [, list, from]] of sampled([0], 8).entries()) {
      const session_id = `s${index}`;
      const agent = createAgent(box, session_id);
      const fire = async (event: Parameters<typeof runEvent>[1], fields: Fields) => {
        const verdicts = await runEvent(pack, event, { session_id, ...fields }, { box });
        bugs.push(...bugsIn(verdicts, [event, from]));
      };
      await fire('UserPromptSubmit', await agent.prompt());
      await agent.write({ 'src/cart.js': `export const cart = [${index}];\n` });
      const current = real
        .replaceAll('/home/dev/shop', box.project)
        .replace(/(?<="timestamp":")[^"]+/g, new Date().toISOString());
      const added = damage(retyped(current, from), list);
      box.write({ [agent.transcript]: box.read(agent.transcript) + added });
      await fire('Stop', await agent.stop());
      await fire('SessionStart', { source: 'compact' });
      await fire('Notification', { notification_type: 'idle_prompt' });
      await fire('SessionEnd', { reason: 'other' });
    }
    expect(bugs).toEqual([]);
  },
);

test('audit-log: its own logs', async () => {
  const [pack, box] = [await sourceOf('audit-log'), createSandbox()];
  await createAgent(box).prompt();
  await runEvent(pack, 'SessionStart', { source: 'startup' }, { box });
  const log = filesIn(stateOf(box)).find((file) => file.endsWith('.jsonl'))!;
  const sample = readFileSync(join(import.meta.dirname, 'fixtures/v1/audit-log.jsonl'), 'utf8');
  for (const [, list, from] of sampled([0], 60)) {
    box.write({ [log]: damage(retyped(sample, from), list) });
    for (const args of [['show'], ['show', '--text', 'a', '--tool', 'bash'], ['list']]) {
      const said = await runCommand(pack, args, { box }).then(({ output }) => output, String);
      expect(said).not.toMatch(BUG);
    }
    expect(bugsIn(await runEvent(pack, 'SessionEnd', {}, { box }), from)).toEqual([]);
  }
});

test('patches', () => {
  const box = shop();
  box.write({ 'a "b" é.txt': 'one\n', 'logo.bin': '\0\x01', 'src/cart.js': 'two' });
  box.git('mv', 'check.cjs', 'moved.cjs');
  rmSync(box.path('.prettierrc'));
  box.git('add', '-A');
  for (const [patch, list] of sampled([box.git('diff', '--cached')], 1000)) {
    const text = damage(patch, list);
    expect(parsePatch(text)).toHaveLength(text.split(/(?:^|\n)diff --git /).length - 1);
  }
});

test('test output', () => {
  // Its tests hold the output of every runner that it knows.
  const source = join(packageDir('stop-until-tests-pass'), 'test/failures.test.ts');
  const output = readFileSync(source, 'utf8').replaceAll('\\n', '\n');
  for (const [, list, at] of sampled([0], 300)) {
    const reader = new FailureReader();
    const log = damage(output.slice(at % output.length).slice(0, 1500), list);
    for (const line of log.toString().split('\n')) reader.take(line);
    expect(reader.failures('failed', String).length).toBeGreaterThan(0);
  }
});
