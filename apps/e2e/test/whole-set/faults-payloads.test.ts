import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { isRecord } from '@hooks/core';
import {
  bashPayload,
  createAgent,
  createSandbox,
  payloadFor,
  runEvent,
  runProgram,
  type Fields,
  type Sandbox,
} from '@hooks/kit';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { builtHook, packageDir } from '../support/index.ts';
import { BUG, effort, filesIn, HARMFUL, manifests } from './faults-support.ts';
import { preloading, SECRETS, seed, shop, sourceOf } from './faults-support.ts';

const nested = (depth: number) => '['.repeat(depth) + ']'.repeat(depth);

/** With little memory and processor time. */
function runPack(box: Sandbox, pack: string, stdin: string) {
  const env = { CLAUDE_PROJECT_DIR: box.project, NODE_OPTIONS: '--max-old-space-size=256' };
  return runProgram(box, ['/bin/sh', '-c', 'ulimit -t 15; exec node "$0"', builtHook(pack)], {
    stdin,
    env,
  });
}

describe.skipIf(process.platform === 'win32')('a hook process', () => {
  const box = shop();
  const whole = JSON.stringify(bashPayload(box, HARMFUL));
  const unreadable: [string, RegExp][] = [
    ['', /empty/],
    [whole.slice(0, -10), /cut off/],
    ['['.repeat(1e6), /nested too deeply/],
    [nested(1e6), /no JSON object/],
    [' '.repeat(65 * 2 ** 20), /over the limit/],
  ];

  test.concurrent.for(manifests)('$name says why it cannot read a payload', async (pack) => {
    for (const [stdin, cause] of unreadable) {
      const { exitCode, stdout } = await runPack(box, pack.name, stdin);
      const { hookSpecificOutput, systemMessage } = JSON.parse(stdout);
      expect(exitCode).toBe(0);
      expect(hookSpecificOutput?.permissionDecision).toBe(pack.guard ? 'ask' : undefined);
      expect(hookSpecificOutput?.permissionDecisionReason ?? systemMessage).toMatch(cause);
      expect(stdout).not.toContain(SECRETS.password);
    }
  });

  test.concurrent.for(manifests.filter(({ guard }) => guard))(
    '$name lets no harm hide behind size',
    async ({ name }) => {
      const usual = JSON.parse((await runPack(box, name, whole)).stdout || '{}');
      for (const stdin of [
        whole.replace('{', `{"later":${nested(1e5)},"more":"${'x'.repeat(2e7)}",`),
        JSON.stringify(bashPayload(box, `${': x\n'.repeat(2e6)}${HARMFUL}`)),
        JSON.stringify(bashPayload(box, `${'$('.repeat(5000)}${HARMFUL}${')'.repeat(5000)}`)),
      ]) {
        const { exitCode, stdout } = await runPack(box, name, stdin);
        expect(exitCode).toBe(0);
        expect(stdout).not.toMatch(BUG);
        if (usual.hookSpecificOutput) expect(stdout).toMatch(/"permissionDecision":"(?:ask|deny)"/);
      }
    },
  );

  test('waits for a payload that comes slowly on a non-blocking stdin', async () => {
    // Setting up process.stdin makes the descriptor non-blocking.
    const env = { ...box.env, ...preloading('process.stdin.pause(); console.error("started")') };
    const child = spawn(process.execPath, [builtHook('guard-rm')], { cwd: box.project, env });
    child.stdin.on('error', () => {});
    await once(child.stderr, 'data');
    const stdout = text(child.stdout);
    for (const part of [whole.slice(0, 50), whole.slice(50)]) {
      await sleep(300);
      child.stdin.write(part);
    }
    child.stdin.end();
    expect(await stdout).toContain('This would delete src');
  });

  test('writes a large masked output whole to a non-blocking stdout that is read slowly', async () => {
    const value = ['Vk83', 'hsLq', '0pZm', 'W4tr'].join('');
    const project = createSandbox({ files: { '.env': `API_TOKEN=${value}\n` } });
    const filler = 'a line\n'.repeat(300_000);
    const payload = payloadFor(project, 'PostToolUse', {
      tool_name: 'Bash',
      tool_input: { command: './run' },
      tool_response: { stdout: filler + value },
    });
    const env = { ...project.env, ...preloading('process.stdout._handle.setBlocking(false)') };
    const child = spawn(process.execPath, [builtHook('guard-files')], {
      cwd: project.project,
      env,
    });
    child.stdin.end(JSON.stringify(payload));
    await once(child.stdout, 'readable');
    await sleep(100);
    const { updatedToolOutput } = JSON.parse(await text(child.stdout)).hookSpecificOutput;
    expect(updatedToolOutput.stdout === `${filler}[redacted:API_TOKEN]`).toBe(true);
  });
});

const JUNK = [undefined, null, 7, true, '', 'x', '/nowhere/x', 'a\0b', [], [null], {}];

function pathsIn(value: unknown): string[][] {
  const entries = isRecord(value) || Array.isArray(value) ? Object.entries(value) : [];
  return entries.flatMap(([key, item]) => [[key], ...pathsIn(item).map((rest) => [key, ...rest])]);
}

test.for(manifests)('$name takes any type in any field of a payload', async ({ name, events }) => {
  const [pack, box] = [await sourceOf(name), shop()];
  const agent = createAgent(box);
  await runEvent(pack, 'UserPromptSubmit', { ...(await agent.prompt()), session_id: 'a' }, { box });
  // A payload with no cwd means the process's own.
  const cwd = process.cwd();
  process.chdir(box.project);
  onTestFinished(() => process.chdir(cwd));

  const samples = filesIn(`${packageDir('core')}/test/fixtures/payloads`)
    .filter((file) => file.endsWith('.json'))
    .map((file) => JSON.parse(readFileSync(file, 'utf8').replaceAll('/home/dev/shop', box.project)))
    .filter(({ hook_event_name: event }) => events.includes(event))
    .map((sample) => ({ ...sample, session_id: 'a', transcript_path: agent.transcript }));
  expect(samples.length, `a captured payload for ${events.join()}`).toBeGreaterThan(0);
  const places = samples.flatMap((sample) => pathsIn(sample).map((path) => ({ sample, path })));
  const cases = fc.noBias(fc.tuple(fc.constantFrom(...places), fc.constantFrom(...JUNK)));

  const bugs = new Set<string>();
  for (const [{ sample, path }, junk] of fc.sample(cases, { seed, numRuns: 100 * effort })) {
    const payload: Fields = structuredClone(sample);
    const holder = path.slice(0, -1).reduce((value, key) => value[key] as Fields, payload);
    Object.assign(holder, { [path.at(-1)!]: junk });
    for (const { text: said } of await runEvent(pack, sample.hook_event_name, payload, { box })) {
      if (BUG.test(said)) bugs.add(`${sample.hook_event_name} ${path.join('.')}: ${said}`);
    }
  }
  expect([...bugs]).toEqual([]);
});
