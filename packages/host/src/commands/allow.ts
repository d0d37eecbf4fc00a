import { join } from 'node:path';
import { fieldOf, readJson, redactSecrets } from '@hooks/core';
import { claude } from '../agents/claude.ts';
import { answer } from '../answer.ts';
import { isObjection } from '../approvals/review.ts';
import { allowOnce } from '../approvals/store.ts';
import { editPersonalFile } from '../personal-file.ts';
import type { Launch } from '../places.ts';
import { installedHere } from '../packs/installed-here.ts';

/** Gives the line to print. What cannot be allowed is thrown. */
export async function allow(
  given: string,
  always: boolean,
  projectDir: string,
  launch: Launch,
): Promise<string> {
  const command = given.trim();
  const payload = {
    hook_event_name: 'PreToolUse',
    session_id: 'allow',
    cwd: process.cwd(),
    tool_name: 'Bash',
    tool_input: { command },
  };
  const { outcomes } = await answer(
    await installedHere(projectDir, launch),
    [{ payload, forGuards: true }],
    {
      agent: claude,
      projectDir,
      launcherDir: launch.launcherDir,
      signal: new AbortController().signal,
      dryRun: true,
      ignoresAllowances: true,
    },
  );
  const final = outcomes
    .flatMap(({ verdicts }) => verdicts)
    .find((verdict) => verdict.kind === 'deny' && verdict.final);
  if (final) throw new Error(`This stays refused; if you mean it, run it yourself.\n${final.text}`);
  if (!always) {
    // The agent may be in another folder, where the guards say something else.
    allowOnce(projectDir, command);
    return 'The agent may run that command once, within an hour.';
  }

  const packs = outcomes
    .filter(({ failed, verdicts }) => failed || verdicts.some(isObjection))
    .map(({ pack }) => pack);
  if (packs.length === 0)
    throw new Error('No guard objects to that command from this folder, so nothing was written.');
  if (redactSecrets(command) !== command)
    throw new Error(
      'That command holds a secret, so it was not written down. Allow it once instead.',
    );
  const file = join(projectDir, '.claude', 'hook-packs.local.json');
  const stored: unknown = readJson(file);
  const lacks = (pack: string): boolean =>
    ![fieldOf(fieldOf(stored, pack), 'allowCommands')].flat().includes(command);
  await editPersonalFile(
    file,
    packs.filter(lacks).map((pack) => [[pack, 'allowCommands', -1], command]),
  );
  return `From now on ${packs.join(' and ')} will pass exactly that command. It is under "allowCommands" in ${file}.`;
}
