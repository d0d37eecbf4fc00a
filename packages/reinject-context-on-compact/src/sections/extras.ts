import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { homeDir, isSecretFile, knownSecretsOf, readText } from '@hooks/core';
import { realPathOf, runShell } from '@hooks/repo';
import { quoteOf, type Project, type Section } from '../section.ts';

const MAX_BYTES = 2 ** 20;

export function pinned(file: string, project: Project): Section {
  const path = resolve(project.projectDir, file.replace(/^~(?=[\\/])/, homeDir));
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile()) throw new Error('there is no such file');
  if ([path, realPathOf(path)].some((each) => isSecretFile(each)))
    throw new Error('it holds secrets');
  if (stats.size > MAX_BYTES) throw new Error('it is larger than 1 MiB');
  return quoteOf(`The pinned file ${file}:`, knownSecretsOf(project).mask(readText(path)));
}

export async function outputOf(
  command: string,
  project: Project,
  timeoutMs: number,
): Promise<Section> {
  const env = { NO_COLOR: '1', FORCE_COLOR: undefined };
  const run = await runShell(command, {
    cwd: project.projectDir,
    env,
    timeoutMs,
    maxBytes: MAX_BYTES,
  });
  if (run.ending !== 'exited')
    throw new Error(run.ending === 'timedOut' ? 'it took too long' : 'it did not finish');
  // A failing status is often the very news, as with `gh pr checks`.
  const status = run.ok ? '' : ` (exit code ${run.exitCode})`;
  const output = run.ok && run.stdout !== '' ? run.stdout : run.stdout + run.stderr;
  const { stripVTControlCharacters } = await import('node:util');
  return quoteOf(
    `The output of \`${command}\` just now${status}:`,
    knownSecretsOf(project).mask(stripVTControlCharacters(output)),
  );
}
