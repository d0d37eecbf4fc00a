import { existsSync, utimesSync } from 'node:fs';
import { dirname, join, relative, resolve } from 'node:path';
import { attempt, DAY_MS, hashOf, makePrivateDir, pruneOld, stateDir } from '@hooks/core';
import { runProcess, type RunResult } from '@hooks/repo';
import { argumentsOf, commandsOf } from '../commands/commands.ts';
import type { Folder } from '../folders.ts';
import { failureOf, runSettings } from '../programs.ts';
import type { Finding, Job, Linter, Setting } from './linter.ts';
import { inMirror, inPrivateCheckout } from './copies.ts';

interface Call {
  readonly home: Folder;
  readonly files: readonly string[];
  /** From the project's own command. */
  readonly flags: readonly string[];
  readonly paths: readonly string[];
  /** A folder of ours, so that the tool writes nothing in the project. */
  readonly cache: string;
  readonly isCopy: boolean;
}

interface Program {
  readonly program: string;
  readonly env?: NodeJS.ProcessEnv;
  /** The arguments of each run. */
  readonly runs: (call: Call) => string[][];
  /** Its paths may start at the folder that it ran in. */
  readonly read: (result: RunResult) => Finding[];
  /** Output with which a failing run that found nothing is no fault. */
  readonly mayFailCleanly?: RegExp;
  readonly needsCopy?: (home: Folder) => boolean;
}

export function byProgram(program: Program): Linter['check'] {
  return (job, setting, earlier) => {
    const runIn = (root: string, env?: NodeJS.ProcessEnv): Promise<Finding[]> =>
      run({ ...program, env: { ...program.env, ...env } }, job, setting, root);
    if (!earlier && !program.needsCopy?.(job.home)) return runIn(setting.root);
    const inCopy = job.linter.isProjectWide ? inPrivateCheckout : inMirror;
    return inCopy(setting, earlier ?? new Map(), runIn);
  };
}

async function run(program: Program, job: Job, setting: Setting, root: string): Promise<Finding[]> {
  const { linter, home } = job;
  const cwd = join(root, relative(setting.root, home.path));
  const files = job.files
    .map((file) => `./${relative(home.path, file)}`)
    .filter((file) => existsSync(join(cwd, file)));
  if (files.length === 0 && !linter.isProjectWide) return [];
  const commands = linter.usage ? await commandsOf(linter.usage, [home]) : [];
  const command = commands.find(({ dir }) => dir === home.path);
  const cache = stateDir('lint-caches', hashOf(`${linter.name} ${cwd}`));
  if (linter.isProjectWide) {
    makePrivateDir(cache);
    utimesSync(cache, new Date(), new Date());
    pruneOld(dirname(cache), 7 * DAY_MS);
  }
  const paths = command?.operands.filter((path) => existsSync(join(cwd, path))) ?? [];
  const call = {
    home,
    files,
    flags: argumentsOf(command?.settings ?? []),
    paths,
    cache,
    isCopy: root !== setting.root,
  };
  const options = runSettings(setting.context, cwd, { from: home.path, variables: program.env });

  const findings: Finding[] = [];
  for (const args of program.runs(call)) {
    const result = await runProcess(program.program, args, {
      ...options,
      timeoutMs: setting.timeoutMs,
    });
    if (result.ending === 'notStarted')
      throw new Error(`This project uses ${linter.name}, but ${program.program} is not installed.`);
    const found = result.ending === 'exited' ? attempt(() => program.read(result)) : undefined;
    const isExplained = result.ok || found?.length || program.mayFailCleanly?.test(result.stdout);
    if (!found || !isExplained) throw new Error(failureOf(linter.name, result));
    for (const { file, message, ...rest } of found) {
      const live = join(setting.root, relative(root, resolve(cwd, file)));
      findings.push({ ...rest, file: live, message: message.replaceAll(root, setting.root) });
    }
  }
  return findings;
}
