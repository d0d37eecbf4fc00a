import { spawnSync } from 'node:child_process';
import type { Pack } from '@hooks/core';
import { runBash, type Sandbox } from '@hooks/kit';
import { expect, test } from 'vitest';
import files from '../../../../packages/guard-files/src/index.ts';
import migrations from '../../../../packages/guard-migrations/src/index.ts';
import push from '../../../../packages/guard-push/src/index.ts';
import rm from '../../../../packages/guard-rm/src/index.ts';
import { installPacks } from '../support/index.ts';
import {
  makeRecipes,
  packageScripts,
  readmeLines,
  typedCommands,
  type Sample,
} from './corpus-sources.ts';
import { library, monorepo, plainFolder, service } from './projects.ts';

const GUARDS = [rm, migrations, push, files] as Pack<unknown>[];
const BOUND = 1 / 200;
const SLOW = { timeout: 600_000 };

/** A prompt is deserved only if the command's own text shows one of these. Any other is needless. */
const DESERVED: Record<string, RegExp> = {
  'guard-push': /git push \w+ (main|master|--all)\b/,
  'guard-files': /> *\.env\b/,
  'guard-migrations': /\bdb:(drop|\w+:undo:all)\b/,
};

function withFreshInstall(box: Sandbox) {
  installPacks(box, 'guard-rm');
  return box;
}

/** The commands are only ever text. */
async function promptsFor(box: Sandbox, samples: Sample[]) {
  const prompts = [];
  let written;
  for (const { files: own, ...sample } of samples) {
    if (own && own !== written) box.write((written = own));
    const reasons = [];
    for (const guard of GUARDS) {
      const verdict = await runBash(guard, sample.command, { box });
      if (verdict) reasons.push({ guard: guard.name, text: verdict.text });
    }
    if (reasons.length > 0) prompts.push({ ...sample, reasons });
  }
  return prompts;
}

type Prompt = Awaited<ReturnType<typeof promptsFor>>[number];

const isDeserved = ({ command, text = command, reasons }: Prompt) =>
  reasons.every(({ guard }) => DESERVED[guard]?.test(text));

/** Usage lines such as `tool <file>` are no commands. `bash -n` only parses. */
const isShell = ({ command }: Prompt) => spawnSync('bash', ['-n'], { input: command }).status === 0;

const shown = (prompts: Prompt[]) =>
  prompts
    .map(({ command, text = command, from = '', reasons: [first] }) => {
      return `\n  ${from}$ ${text.slice(0, 100)}\n    ${first!.text.split('\n')[0]}`;
    })
    .join('');

test('under 1 in 200 commands from node_modules is needlessly asked about', SLOW, async () => {
  let [commands, needless] = [0, 0];
  for (const source of [packageScripts, makeRecipes, readmeLines]) {
    const samples = source();
    const all = await promptsFor(library(), samples);
    const prompts = all.filter(isShell);
    const faults = prompts.filter((prompt) => !isDeserved(prompt));
    const notShell = all.length - prompts.length;
    const count = samples.length - notShell;
    console.log(
      `${source.name}: ${count} commands, ${prompts.length} prompts, ${faults.length} needless;`,
      `${notShell} more lines are not shell${shown(faults)}`,
    );
    expect(count).toBeGreaterThan(0);
    commands += count;
    needless += faults.length;
  }
  expect(commands).toBeGreaterThan(2000);
  expect(needless / commands).toBeLessThan(BOUND);
});

test("under 1 in 200 of an agent's commands is, and the harmful ones all are", SLOW, async () => {
  let [commands, needless] = [0, 0];
  for (const project of [monorepo, service, plainFolder]) {
    const box = withFreshInstall(project());
    const harmful = typedCommands(project.name, '!');
    const stopped = await promptsFor(box, harmful);
    const ordinary = typedCommands(project.name, '$');
    const faults = await promptsFor(box, ordinary);
    console.log(
      `${project.name}: ${stopped.length} of ${harmful.length} harmful commands stopped,`,
      `${faults.length} needless prompts in ${ordinary.length} ordinary commands${shown(faults)}`,
    );
    expect(stopped.map(({ command }) => ({ command }))).toEqual(harmful);
    commands += ordinary.length;
    needless += faults.length;
  }
  expect(commands).toBeGreaterThan(500);
  expect(needless / commands).toBeLessThan(BOUND);
});

test.for([monorepo, service])('no guard stops what another suggests (%#)', async (project) => {
  const box = withFreshInstall(project());
  box.write({ 'draft.txt': 'Not in git.' });
  const harmful = [...typedCommands(project.name, '!'), { command: 'git clean -f draft.txt' }];
  const suggested = (await promptsFor(box, harmful))
    .flatMap(({ reasons }) => reasons)
    .flatMap(({ text }) => [...text.matchAll(/(?:Safe way: |If it runs, )`(.+?)`/g)])
    .map(([, command]) => ({ command: command! }));
  expect(suggested.length).toBeGreaterThan(3);
  expect(shown(await promptsFor(box, suggested))).toBe('');
});
